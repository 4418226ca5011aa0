// Opening the Turing Lock: https://adventofcode.com/2015/day/23
// The program is run as it stands, with registers of any size. Real ones count a number's Collatz steps, and end within
// a few thousand instructions. One that goes on and on is refused.
import {
  add,
  either,
  here,
  int,
  multiply,
  oneOf,
  pattern,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';

export { generate } from './generate.js';

type Register = 'a' | 'b';
type Instruction = [
  opcode: 'hlf' | 'tpl' | 'inc' | 'jmp' | 'jie' | 'jio',
  register: Register,
  offset: number,
];
type Program = [place: Input, instruction: Instruction][];

const MOST_STEPS = 1_000_000;
/** Without this, a loop that triples would slow to a crawl long before its last step. */
const MOST_BITS = 4096n;
const TOO_LARGE = 1n << MOST_BITS;

export default class OpeningTheTuringLock extends Solution<Program> {
  static parseOnce = true;

  parse(input: Input): Program {
    const register = oneOf('a', 'b');
    const instruction = either(
      pattern`${oneOf('hlf', 'tpl', 'inc')} ${register}`.map(([opcode, name]): Instruction => [
        opcode,
        name,
        1,
      ]),
      pattern`${oneOf('jie', 'jio')} ${register}, ${int}`,
      pattern`jmp ${int}`.map(([offset]): Instruction => ['jmp', 'a', offset]),
    );
    return input.each`${here}${instruction}`;
  }

  part1(program: Program): Integer {
    return run(program, 0);
  }

  part2(program: Program): Integer {
    return run(program, 1);
  }
}

function run(program: Program, a: Integer): Integer {
  const registers: Record<Register, Integer> = { a, b: 0 };
  for (let at = 0, steps = 0; at >= 0 && at < program.length; steps++) {
    const [place, [opcode, name, offset]] = program[at]!;
    const value = registers[name];
    if (steps === MOST_STEPS)
      place.fail(`the program is still running after ${MOST_STEPS} steps, and may never end`);
    if (typeof value === 'bigint' && value >= TOO_LARGE)
      place.fail(`register ${name} has outgrown ${MOST_BITS} bits, and the program may never end`);
    if (opcode === 'hlf') registers[name] = half(value);
    else if (opcode === 'tpl') registers[name] = multiply(value, 3);
    else if (opcode === 'inc') registers[name] = add(value, 1);
    const isSkipped = (opcode === 'jie' && isOdd(value)) || (opcode === 'jio' && value != 1);
    at += isSkipped ? 1 : offset;
  }
  return registers.b;
}

function half(value: Integer): Integer {
  return typeof value === 'bigint' ? value / 2n : Math.floor(value / 2);
}

function isOdd(value: Integer): boolean {
  return typeof value === 'bigint' ? value % 2n === 1n : (value & 1) === 1;
}
