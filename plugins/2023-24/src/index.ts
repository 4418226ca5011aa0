// Never Tell Me The Odds: https://adventofcode.com/2023/day/24
// Part 1 multiplies out each crossing, so that only signs matter. Doubles settle those that are clear of their
// rounding error, and bigints settle the rest.
// In part 2, the rock (P, V) hits a stone (p, v) only if (P - p) × (V - v) = 0. The one term that is not linear, P × V,
// is the same for all stones, so differences between stones give linear equations. They are solved in exact integers,
// with as many stones as it takes to fix one answer, and the throw is then checked against every stone.
import { int, refuse, Solution, type Input } from '@adventkit/core';
import { countCrossings } from './crossings.js';
import { findThrow, hits } from './throw.js';

export { generate } from './generate.js';

/** A position and a velocity. */
export type Stone = [x: number, y: number, z: number, vx: number, vy: number, vz: number];

const params = { least: 200_000_000_000_000, most: 400_000_000_000_000 };
type Params = typeof params;

export default class NeverTellMeTheOdds extends Solution<Stone[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Stone[] {
    return input.each`${int}, ${int}, ${int} @ ${int}, ${int}, ${int}`;
  }

  part1(stones: Stone[], { least, most }: Params): number {
    return countCrossings(stones, least, most);
  }

  part2(stones: Stone[]): bigint {
    const exact = stones.map((stone) => stone.map(BigInt));
    const rock = findThrow(exact) ?? refuse('these hailstones do not fix one throw in whole numbers');
    const missed = exact.findIndex((stone) => !hits(rock, stone));
    if (missed >= 0)
      refuse('the only throw that could hit every hailstone misses this one', { record: missed });
    return rock[0]! + rock[1]! + rock[2]!;
  }
}
