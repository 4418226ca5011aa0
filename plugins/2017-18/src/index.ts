// Duet: https://adventofcode.com/2017/day/18
// The program is run, whatever its shape. It stops at each `rcv`, which is all that the parts read differently. In part
// 2 the programs take turns until neither can go on: the order changes nothing that is sent. Real programs pass a list
// back and forth to sort it, and where every line of that loop is found, it is done directly.
import { refuse, Solution, type Input } from '@adventkit/core';
import { readProgram, type Program } from './program.js';
import { Tablet } from './tablet.js';

export { allowsCut, generate } from './generate.js';

/** Real programs take under a hundredth of these steps. */
const params = { mostSteps: 20_000_000 };
type Params = typeof params;

export default class Duet extends Solution<Program, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Program {
    return readProgram(input);
  }

  part1(program: Program, { mostSteps }: Params): number {
    const tablet = new Tablet(program, 0, mostSteps);
    while (tablet.run([])) {
      if (tablet.operand !== 0) return tablet.sent.at(-1) ?? tablet.fail('no sound was played before this');
      tablet.skip();
    }
    return refuse('the program ends without recovering a sound');
  }

  part2(program: Program, { mostSteps }: Params): number {
    const [zero, one] = [new Tablet(program, 0, mostSteps), new Tablet(program, 1, mostSteps)];
    for (let known = -1; known < one.sent.length;) {
      known = one.sent.length;
      zero.run(one.sent);
      one.run(zero.sent);
    }
    return one.sent.length;
  }
}
