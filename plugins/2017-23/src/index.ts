// Coprocessor Conflagration: https://adventofcode.com/2017/day/23
// Real programs spend their time in a double loop that multiplies every two numbers below a register, and clears a flag
// if a product equals it. That loop is recognised wherever it is, with any registers, and replaced by a test for a
// prime that leaves the same registers and count. Everything else is run, and a program that runs too long is refused.
import {
  add,
  either,
  int,
  multiply,
  oneOf,
  refuse,
  Solution,
  token,
  type Input,
  type Integer,
} from '@adventkit/core';
import { isPrime } from '@adventkit/lib/numbers';
import { factorSearchAt, SEARCH_LENGTH, type FactorSearch, type Instruction } from './factor-search.js';

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;

/** Real programs take about a fiftieth of these steps, with each trial division counted as one. */
const params = { mostSteps: 10_000_000 };
type Params = typeof params;

interface Program {
  readonly instructions: Instruction[];
  readonly searches: (FactorSearch | undefined)[];
}

interface Outcome {
  readonly h: number;
  readonly multiplications: Integer;
}

const REGISTERS = 'abcdefgh';

export default class CoprocessorConflagration extends Solution<Program, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Program {
    const register = token(/[a-h]/, 'a register from a to h').map((name) => ({
      register: REGISTERS.indexOf(name),
      constant: 0,
    }));
    const operand = either(
      register,
      int.map((constant) => ({ register: -1, constant })),
    );
    const lines = input.each`${oneOf('set', 'sub', 'mul', 'jnz')} ${operand} ${operand}`;
    const instructions = lines.map(([operation, x, y], i) => {
      if (operation !== 'jnz' && x.register < 0)
        input.record(i).fail('only a register can be changed, not a number');
      return { operation, x, y };
    });
    return { instructions, searches: instructions.map((_, at) => factorSearchAt(instructions, at)) };
  }

  part1(program: Program, { mostSteps }: Params): Integer {
    return run(program, 0, mostSteps).multiplications;
  }

  part2(program: Program, { mostSteps }: Params): number {
    return run(program, 1, mostSteps).h;
  }
}

function run({ instructions, searches }: Program, a: number, mostSteps: number): Outcome {
  const registers = Array.from(REGISTERS, (name): number => (name === 'a' ? a : 0));
  let multiplications: Integer = 0;
  for (let at = 0, steps = 0; at >= 0 && at < instructions.length; steps++) {
    if (steps > mostSteps) {
      refuse(`the program is still running after ${mostSteps} steps, in a loop that is not recognised`, {
        record: at,
      });
    }
    const search = searches[at];
    // Below 3, the loops would never end.
    if (search && registers[search.target]! >= 3) {
      const target = registers[search.target]!;
      if (!isPrime(target)) registers[search.flag] = 0;
      registers[search.outer] = registers[search.inner] = target;
      registers[search.scratch] = 0;
      multiplications = add(multiplications, multiply(target - 2, target - 2));
      steps += Math.floor(Math.sqrt(target) / 2);
      at += SEARCH_LENGTH;
      continue;
    }

    const { operation, x, y } = instructions[at]!;
    const left = x.register < 0 ? x.constant : registers[x.register]!;
    const right = y.register < 0 ? y.constant : registers[y.register]!;
    if (operation === 'jnz') {
      at += left === 0 ? 1 : right;
      continue;
    }
    if (operation === 'mul') multiplications = add(multiplications, 1);
    const value = operation === 'set' ? right : operation === 'sub' ? left - right : left * right;
    if (!Number.isSafeInteger(value))
      refuse('this result passes 2^53, unlike any in a real program', { record: at });
    registers[x.register] = value;
    at++;
  }
  return { h: registers[REGISTERS.indexOf('h')]!, multiplications };
}
