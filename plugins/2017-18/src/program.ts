import { either, int, oneOf, optional, pattern, token, type Input } from '@adventkit/core';
import { SORTING_LOOP } from './sorting.js';

/** In the order of `MNEMONICS`. */
export const enum Operation {
  Send,
  Receive,
  Set,
  Add,
  Multiply,
  Modulo,
  Jump,
}

/** The operands are indices of cells: the 26 registers, and then the program's constants. */
interface Instruction {
  readonly operation: Operation;
  readonly x: number;
  readonly y: number;
}

export interface Program {
  readonly instructions: Instruction[];
  readonly cells: number[];
  /** Where the sorting loop starts, or -1. */
  readonly sortsAt: number;
}

const MNEMONICS = ['snd', 'rcv', 'set', 'add', 'mul', 'mod', 'jgz'];
export const REGISTERS = 'abcdefghijklmnopqrstuvwxyz';

export function readProgram(input: Input): Program {
  const operand = either(int, token(/[a-z]/, 'a register'));
  const cells = Array.from(REGISTERS, () => 0);
  const cellOf = (value: string | number): number =>
    typeof value === 'string' ? REGISTERS.indexOf(value) : cells.push(value) - 1;
  const lines = input.each`${oneOf(...MNEMONICS)} ${operand}${optional(pattern` ${operand}`)}`;
  const instructions = lines.map(([mnemonic, x, y], i): Instruction => {
    const operation: Operation = MNEMONICS.indexOf(mnemonic);
    const isUnary = operation <= Operation.Receive;
    if (isUnary !== (y === undefined))
      input.record(i).fail(`${mnemonic} takes ${isUnary ? 'one operand' : 'two operands'}`);
    return { operation, x: cellOf(x), y: cellOf(y?.[0] ?? 0) };
  });
  const texts = lines.map(([mnemonic, x, y]) => (y ? `${mnemonic} ${x} ${y[0]}` : `${mnemonic} ${x}`));
  const sortsAt = texts.findIndex((_, at) => SORTING_LOOP.every((text, i) => texts[at + i] === text));
  return { instructions, cells, sortsAt };
}
