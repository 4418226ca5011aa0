// A Maze of Twisty Little Cubicles: https://adventofcode.com/2016/day/13
// A breadth-first search works out each wall when it comes to it, so the office needs no bounds.
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { point } from '@adventkit/lib/points';
import { explore, isOpen, TARGET } from './office.js';

export { generate } from './generate.js';

const params = { x: TARGET.x, y: TARGET.y, steps: 50 };
type Params = typeof params;

export default class AMazeOfTwistyLittleCubicles extends Solution<number, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): number {
    const [favourite] = input.read`${natural}`;
    if (!isOpen(favourite, 1, 1)) input.fail('this number puts a wall at the start, 1,1');
    return favourite;
  }

  part1(favourite: number, { x, y }: Params): number {
    return explore(favourite, Infinity, point(x, y)).cost ?? refuse(`no path leads to ${x},${y}`);
  }

  part2(favourite: number, { steps }: Params): number {
    return explore(favourite, steps).reached().length;
  }
}
