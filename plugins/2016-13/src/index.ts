// A Maze of Twisty Little Cubicles: https://adventofcode.com/2016/day/13
// A breadth-first search works out each wall when it comes to it, so the office needs no bounds.
import { natural, Solution, type Input } from '@adventkit/core';
import { point } from '@adventkit/lib/points';
import { explore, isOpen, TARGET } from './office.js';

export { generate } from './generate.js';

const params = { x: TARGET.x, y: TARGET.y, steps: 50 };
type Params = typeof params;

interface Office {
  readonly input: Input;
  readonly favourite: number;
}

export default class AMazeOfTwistyLittleCubicles extends Solution<Office, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Office {
    const [favourite] = input.read`${natural}`;
    if (!isOpen(favourite, 1, 1)) input.fail('this number puts a wall at the start, 1,1');
    return { input, favourite };
  }

  part1({ input, favourite }: Office, { x, y }: Params): number {
    return explore(favourite, Infinity, point(x, y)).cost ?? input.fail(`no path leads to ${x},${y}`);
  }

  part2({ favourite }: Office, { steps }: Params): number {
    return explore(favourite, steps).reached().length;
  }
}
