// The Floor Will Be Lava: https://adventofcode.com/2023/day/16
// What a splitter lights does not depend on how the beam got to it. So all that follows from a beam's first splitter
// is kept as a set of bits, and a later beam that comes to that splitter merges the set and need not go on.
import { Solution, type Input } from '@adventkit/core';
import { max, range } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { Contraption } from './contraption.js';

export { generate } from './generate.js';

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

export default class TheFloorWillBeLava extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, './\\|-');
  }

  part1(floor: FlatGrid): number {
    return new Contraption(floor).energised(floor.indexOf(-1, 0), RIGHT);
  }

  part2(floor: FlatGrid): number {
    const { width, height } = floor;
    const contraption = new Contraption(floor);
    const from = (x: number, y: number, facing: number): number =>
      contraption.energised(floor.indexOf(x, y), facing);
    return max([
      ...range(width).flatMap((x) => [from(x, -1, DOWN), from(x, height, UP)]),
      ...range(height).flatMap((y) => [from(-1, y, RIGHT), from(width, y, LEFT)]),
    ]);
  }
}
