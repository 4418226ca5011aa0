export { Device, type DeviceOptions, type Shortcut } from './device.js';
export { evaluate, OPCODES, type Opcode } from './opcodes.js';
export { readProgram, registersRead, type Instruction, type Program } from './program.js';
export { findShape, randomProgram, type Found } from './shape.js';
