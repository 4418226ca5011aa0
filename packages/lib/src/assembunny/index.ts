export { Assembunny, type AssembunnyOptions, type Registers } from './machine.js';
