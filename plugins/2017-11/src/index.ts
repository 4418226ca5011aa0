// Hex Ed: https://adventofcode.com/2017/day/11
// In axial coordinates a step is an addition, and the distance from the start has a closed form.
import { list, oneOf, Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
import { HEX_FLAT, hexDistance, move, point } from '@adventkit/lib/points';

export { generate } from './generate.js';

export default class HexEd extends Solution<number[]> {
  static parseOnce = true;

  /** The distance from the start after each step. */
  parse(input: Input): number[] {
    const [steps] = input.read`${list(oneOf('n', 'ne', 'se', 's', 'sw', 'nw'), ',')}`;
    const start = point(0, 0);
    let child = start;
    return steps.map((step) => hexDistance((child = move(child, HEX_FLAT[step])), start));
  }

  part1(distances: number[]): number {
    return distances.at(-1)!;
  }

  part2(distances: number[]): number {
    return max(distances);
  }
}
