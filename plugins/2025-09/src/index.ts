// Movie Theater: https://adventofcode.com/2025/day/9
// Nothing changes between one corner's coordinate and the next, so the floor shrinks to bands of whole tiles. Edges that
// touch have no band between them, and a notch one tile wide has one. A sweep down the rows keeps, for each column,
// where its run of tiles on or inside the loop began: a rectangle fits if every run across it began by its top.
//
//   corners at x = 2, 3 and 7      bands   [2] [3] [4 5 6] [7] [8 …]
import { between, refuse, Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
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
    return max(left, (a) => max(right, (b) => area(a, b)));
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
