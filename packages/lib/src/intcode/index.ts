export { Machine, type MachineOptions, type Printout } from './machine.js';
