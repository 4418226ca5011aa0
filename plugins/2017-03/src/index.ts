// Spiral Memory: https://adventofcode.com/2017/day/3
// Ring r of the spiral ends at the square of 2r + 1, and has four sides of 2r squares. The way in is along a side to
// its middle, and then r steps. Part 2's values grow so fast that it can simply fill the spiral.
//
//   17 16 15 14 13    Ring 2 holds 10 to 25, in sides of four: 10 to 13, 14 to 17, and so on.
//   18  5  4  3 12    Square 12 is three along its side, whose middle, 11, is two along.
//   19  6  1  2 11    So it is 1 step to the middle, and 2 steps in.
//   20  7  8  9 10
//   21 22 23 24 25
import { between, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { squareRoot } from '@adventkit/lib/numbers';
import { ALL_DIRECTIONS, DOWN, move, point, PointMap, turnLeft } from '@adventkit/lib/points';

export { generate } from './generate.js';

export default class SpiralMemory extends Solution<number> {
  static parseOnce = true;

  parse(input: Input): number {
    return input.read`${between(1, Infinity)}`[0];
  }

  part1(square: number): number {
    if (square === 1) return 0;
    const ring = Math.ceil(squareRoot(square - 1) / 2);
    const along = (square - (2 * ring - 1) ** 2) % (2 * ring);
    return ring + Math.abs(along - ring);
  }

  part2(limit: number): Integer {
    const written = new PointMap<Integer>();
    let [place, heading] = [point(0, 0), DOWN];
    let value: Integer = 1;
    while (value <= limit) {
      written.set(place, value);
      if (!written.has(move(place, turnLeft(heading)))) heading = turnLeft(heading);
      place = move(place, heading);
      value = exactSum(ALL_DIRECTIONS, (step) => written.get(move(place, step)) ?? 0);
    }
    return value;
  }
}
