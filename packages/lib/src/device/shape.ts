import type { Random } from '@adventkit/core';
import { checkArray, checkRandom, checkText, isIterable, isObject, refuse } from '../checks.js';
import { checkProgram, REGISTERS, type Program } from './program.js';

const COMMUTATIVE = ['addr', 'mulr', 'banr', 'borr', 'eqrr'];

/**
 * Where a shape lies in a program, and what its names stand for there.
 *
 * @example const { start, end, names }: Found<'count'> = findShape(program, 'addi count 1 count')[0]!;
 */
export interface Found<Name extends string> {
  readonly start: number;
  /** The index just past its last instruction. */
  readonly end: number;
  readonly names: Readonly<Record<Name, number>>;
}

/**
 * Every run of instructions with a shape, whichever registers it uses. A shape has an instruction on each line.
 * An operand is a number, `_` for anything, `@3` for the index of the shape's line 3 (from 0), `$name` for a constant,
 * `ip` for the pointer's register, or a name for a register that no other name has. Operands may be swapped where
 * that changes nothing.
 *
 * @example findShape<'count' | '$step'>(program, 'addi count $step count\nseti @0 _ ip')
 */
export function findShape<Name extends string>(program: Program, shape: string): Found<Name>[] {
  checkProgram('findShape', program);
  const lines = linesOf(shape);
  const match = (
    start: number,
    line: number,
    names: Map<string, number>,
  ): Map<string, number> | undefined => {
    if (line === lines.length) return names;
    const [opcode, ...operands] = lines[line]!;
    const instruction = program.instructions[start + line];
    if (!instruction || instruction.opcode !== opcode) return undefined;
    const { a, b, c } = instruction;
    const attempt = (...values: number[]): Map<string, number> | undefined => {
      const bound = new Map(names);
      const fits = operands.every((operand, i) => bind(operand, values[i]!, start, bound));
      return fits ? match(start, line + 1, bound) : undefined;
    };
    return attempt(a, b, c) ?? (a !== b && COMMUTATIVE.includes(opcode) ? attempt(b, a, c) : undefined);
  };
  const known = new Map([['ip', program.pointer ?? -1]]);
  return program.instructions.flatMap((_, start) => {
    const names = match(start, 0, known);
    return names
      ? [{ start, end: start + lines.length, names: Object.fromEntries(names) as Record<Name, number> }]
      : [];
  });
}

/**
 * A program for a generator: shapes as in `findShape`, one after another, with registers from 1 to 5 dealt at random.
 *
 * @param fixed The constants, and any name that must be register 0.
 * @example randomProgram(random, ['seti $seed _ total'], { $seed: 7, total: 0 })
 */
export function randomProgram(
  random: Random,
  shapes: readonly string[],
  fixed: Readonly<Record<string, number>>,
): string {
  checkRandom('randomProgram', random);
  checkArray('randomProgram', shapes, 'an array of shapes');
  if (!isObject(fixed) || isIterable(fixed)) refuse('randomProgram', 'an object of fixed values', fixed);
  const free = random.shuffle(Array.from({ length: REGISTERS - 1 }, (_, i) => i + 1));
  const names = new Map(Object.entries(fixed));
  const valueOf = (operand: string, start: number): number => {
    if (operand === '_') return random.int(0, 9);
    const value =
      literal(operand, start) ?? names.get(operand) ?? (operand.startsWith('$') ? undefined : free.pop());
    if (value === undefined) throw new RangeError(`there is no value or free register for ${operand}`);
    names.set(operand, value);
    return value;
  };
  const lines: string[] = [];
  for (const shape of shapes) {
    const start = lines.length;
    for (const [opcode, ...operands] of linesOf(shape))
      lines.push([opcode, ...operands.map((operand) => valueOf(operand, start))].join(' '));
  }
  return [`#ip ${valueOf('ip', 0)}`, ...lines].join('\n');
}

function linesOf(shape: string): string[][] {
  checkText('a shape', shape);
  return shape
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
}

function literal(operand: string, start: number): number | undefined {
  if (operand.startsWith('@')) return start + Number(operand.slice(1));
  return /^\d/.test(operand) ? Number(operand) : undefined;
}

function bind(operand: string, value: number, start: number, names: Map<string, number>): boolean {
  if (operand === '_') return true;
  const known = literal(operand, start) ?? names.get(operand);
  if (known !== undefined) return known === value;
  const isTaken = [...names].some(([name, register]) => !name.startsWith('$') && register === value);
  names.set(operand, value);
  return operand.startsWith('$') || !isTaken;
}
