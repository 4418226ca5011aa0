import { either, int, oneOf, pattern, type Input } from '@adventkit/core';

export const REGISTERS = ['a', 'b', 'c', 'd'] as const;

/** An operand is a place in memory, which holds the registers and then the program's constants. */
export interface Instruction {
  readonly operation: 'cpy' | 'jnz' | 'inc' | 'dec' | 'tgl' | 'out';
  readonly x: number;
  /** The same as `x`, if there is only one operand. */
  readonly y: number;
}

export interface Program {
  readonly instructions: readonly Instruction[];
  /** With every register at 0. */
  readonly memory: readonly number[];
}

const OPERAND = either(oneOf(...REGISTERS), int);
const INSTRUCTION = either(
  pattern`${oneOf('cpy', 'jnz')} ${OPERAND} ${OPERAND}`,
  pattern`${oneOf('inc', 'dec', 'tgl', 'out')} ${OPERAND}`,
);

const TOGGLED = { cpy: 'jnz', jnz: 'cpy', inc: 'dec', dec: 'inc', tgl: 'inc', out: 'inc' } as const;

export function readProgram(source: Input): Program {
  const memory = [0, 0, 0, 0];
  const placeOf = (value: number | (typeof REGISTERS)[number]): number =>
    typeof value === 'number' ? memory.push(value) - 1 : REGISTERS.indexOf(value);
  const instructions = source.each`${INSTRUCTION}`.map(([[operation, first, second]]) => {
    const x = placeOf(first);
    return { operation, x, y: second === undefined ? x : placeOf(second) };
  });
  return { instructions, memory };
}

export function isRegister(place: number): boolean {
  return place < REGISTERS.length;
}

export function toggled({ operation, x, y }: Instruction): Instruction {
  return { operation: TOGGLED[operation], x, y };
}
