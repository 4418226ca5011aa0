// Not Quite Lisp: https://adventofcode.com/2015/day/1
// Each bracket is a floor up or down, so one pass finds both the last floor and the first step below ground.
import { chars, refuse, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

interface Climb {
  readonly floor: number;
  readonly firstBelow: number | undefined;
}

const UP = '('.charCodeAt(0);

export default class NotQuiteLisp extends Solution<Climb> {
  static parseOnce = true;

  parse(input: Input): Climb {
    const [brackets] = input.read`${chars('()', 'brackets')}`;
    let floor = 0;
    let firstBelow: number | undefined;
    for (let at = 0; at < brackets.length; at++) {
      floor += 2 * Number(brackets.charCodeAt(at) === UP) - 1;
      if (floor < 0) firstBelow ??= at + 1;
    }
    return { floor, firstBelow };
  }

  part1({ floor }: Climb): number {
    return floor;
  }

  part2({ firstBelow }: Climb): number {
    return firstBelow ?? refuse('Santa never enters the basement. Was the input cut short?');
  }
}
