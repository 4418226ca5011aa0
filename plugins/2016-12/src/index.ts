// Leonardo's Monorail: https://adventofcode.com/2016/day/12
// The program is run. Nearly all of its time would go on loops that add one register to another, and the computer
// takes those at once.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { Assembunny } from '@adventkit/lib/assembunny';

export { allowsCut, generate } from './generate.js';

export default class LeonardosMonorail extends Solution<Assembunny> {
  parse(input: Input): Assembunny {
    return Assembunny.from(input);
  }

  part1(computer: Assembunny): Integer {
    return computer.finish().a;
  }

  part2(computer: Assembunny): Integer {
    return computer.restart({ c: 1 }).finish().a;
  }
}
