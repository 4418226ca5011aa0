// Safe Cracking: https://adventofcode.com/2016/day/23
// The program is run, toggles and all. It works out a factorial by counting, and the computer takes its loops of
// adding and multiplying at once, looking at them afresh after each toggle.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { Assembunny } from '@adventkit/lib/assembunny';

export { allowsCut, generate } from './generate.js';

export default class SafeCracking extends Solution<Assembunny> {
  parse(input: Input): Assembunny {
    return Assembunny.from(input);
  }

  part1(computer: Assembunny): Integer {
    return computer.restart({ a: 7 }).finish().a;
  }

  part2(computer: Assembunny): Integer {
    return computer.restart({ a: 12 }).finish().a;
  }
}
