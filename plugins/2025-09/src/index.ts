// Movie Theater: https://adventofcode.com/2025/day/9
// Part 2 sweeps down the rows. Each corner that it has passed keeps the run of columns around it that have been on or
// inside the loop in every row since. A later corner makes a rectangle with it just when it stands in that run.
//
//   A x x x x #     The run of the corner A is six tiles wide at first, and the third row cuts it to four.
//   x x x # x #     The corner B stands in what is left, so the rectangle from A to B fits.
//   # x x B . .
import { between, refuse, Solution, type Input } from '@adventkit/core';
import { point, type Point } from '@adventkit/lib/points';
import { area, largestInside } from './rectangles.js';

export { generate } from './generate.js';

/** Keeps every area exact. */
const coordinate = between(0, 90_000_000);

export default class MovieTheater extends Solution<Point[]> {
  static parseOnce = true;

  parse(input: Input): Point[] {
    const corners = input.each`${coordinate},${coordinate}`.map(([x, y]) => point(x, y));
    if (corners.length < 2) input.fail('expected two red tiles or more');
    return corners;
  }

  part1(corners: Point[]): number {
    // A corner that has another beyond it, on both axes, gives no larger rectangle than that one.
    const rightwards = corners.toSorted((a, b) => a.x - b.x);
    const [left, right] = [outermost(rightwards), outermost(rightwards.toReversed())];
    let largest = 0;
    for (const a of left) for (const b of right) largest = Math.max(largest, area(a, b));
    return largest;
  }

  part2(corners: Point[]): number {
    const stray = corners.findIndex(
      ({ x, y }, at) => x !== corners.at(at - 1)!.x && y !== corners.at(at - 1)!.y,
    );
    if (stray >= 0) refuse('this tile is not in line with the one before it in the loop', { record: stray });
    return largestInside(corners);
  }
}

/** The corners that are higher or lower than all before them. */
function outermost(corners: Point[]): Point[] {
  let [top, bottom] = [Infinity, -Infinity];
  return corners.filter(({ y }) => {
    if (top <= y && y <= bottom) return false;
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    return true;
  });
}
