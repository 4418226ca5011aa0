import type { Random } from '@adventkit/core';
import { checkArray, checkRandom, checkText, isIterable, isObject, refuse } from '../checks.js';
import { checkProgram, REGISTERS, type Program } from './program.js';

/** What a name stands for, and the names before it. Attempts that start alike share those. */
interface Binding {
  readonly name: string;
  readonly value: number;
  readonly earlier: Binding | undefined;
}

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
  const { pointer, instructions } = program;
  const lines = linesOf(shape);
  const match = (start: number, line: number, names: Binding): Binding | undefined => {
    if (line === lines.length) return names;
    const [opcode, ...operands] = lines[line]!;
    const { a, b, c } = instructions[start + line]!;
    const attempt = (...values: number[]): Binding | undefined => {
      let bound: Binding | undefined = names;
      for (let i = 0; bound && i < operands.length; i++) bound = bind(operands[i]!, values[i]!, start, bound);
      return bound && match(start, line + 1, bound);
    };
    return attempt(a, b, c) ?? (a !== b && COMMUTATIVE.includes(opcode!) ? attempt(b, a, c) : undefined);
  };
  const found: Found<Name>[] = [];
  for (let start = 0; start + lines.length <= instructions.length; start++) {
    if (lines.some((line, i) => instructions[start + i]!.opcode !== line[0])) continue;
    const names = match(start, 0, { name: 'ip', value: pointer ?? -1, earlier: undefined });
    if (names)
      found.push({ start, end: start + lines.length, names: recordOf(names) as Record<Name, number> });
  }
  return found;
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

/** The names once an operand has this value, or `undefined` if it cannot. */
function bind(operand: string, value: number, start: number, names: Binding): Binding | undefined {
  if (operand === '_') return names;
  const fixed = literal(operand, start);
  if (fixed !== undefined) return fixed === value ? names : undefined;
  let isTaken = false;
  for (let known: Binding | undefined = names; known; known = known.earlier) {
    if (known.name === operand) return known.value === value ? names : undefined;
    isTaken ||= known.value === value && !known.name.startsWith('$');
  }
  return isTaken && !operand.startsWith('$') ? undefined : { name: operand, value, earlier: names };
}

function recordOf({ name, value, earlier }: Binding): Record<string, number> {
  const record = earlier ? recordOf(earlier) : {};
  record[name] = value;
  return record;
}
