import { between, here, list, natural, oneOf, pattern, type Input } from '@adventkit/core';
import { refuse } from '../checks.js';
import { inputOf } from '../input-of.js';
import { checkOpcode, OPCODES, readsA, readsB, type Opcode } from './opcodes.js';

/** How many registers a program has. */
export const REGISTERS = 6;

const REGISTER = between(0, REGISTERS - 1);
const LINES = list(pattern`${here}${oneOf(...OPCODES)} ${natural} ${natural} ${REGISTER}`, '\n');

/**
 * One line of a program. It writes to register `c`.
 *
 * @example const { opcode, a, b, c }: Instruction = program.instructions[0]!;
 */
export interface Instruction {
  readonly opcode: Opcode;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  /** Where it is in the input. */
  readonly place: Input;
}

/**
 * Instructions, and the register that is bound to the instruction pointer, if any.
 *
 * @example const { pointer, instructions }: Program = readProgram(input);
 */
export interface Program {
  readonly pointer?: number;
  readonly instructions: readonly Instruction[];
}

/**
 * Reads an `#ip` line and the instructions below it. It fails at one that names a register past the sixth.
 *
 * @example readProgram(Input.from('#ip 5\nseti 7 0 1')).pointer // 5
 */
export function readProgram(source: Input | string): Program {
  const input = inputOf('readProgram', source);
  const [pointer, lines] = input.read`#ip ${REGISTER}\n${LINES}`;
  const instructions = lines.map(([place, opcode, a, b, c]) => ({ opcode, a, b, c, place }));
  for (const instruction of instructions) {
    const missing = registersRead(instruction).find((read) => read >= REGISTERS);
    if (missing !== undefined) instruction.place.fail(`there is no register ${missing}`);
  }
  return { pointer, instructions };
}

/**
 * The registers that an instruction reads.
 *
 * @example program.instructions.filter((instruction) => registersRead(instruction).includes(0))
 */
export function registersRead(instruction: Instruction): number[] {
  checkOpcode('registersRead', instruction?.opcode);
  const { opcode, a, b } = instruction;
  const read = readsA(opcode) ? [a] : [];
  if (readsB(opcode)) read.push(b);
  return read;
}

/** @internal */
export function checkProgram(name: string, program: Program): void {
  if (!Array.isArray(program?.instructions))
    refuse(name, 'a program', program, 'readProgram(input) gives one');
}
