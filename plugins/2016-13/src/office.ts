import { add } from '@adventkit/core';
import { bitCount } from '@adventkit/lib/numbers';
import { point, samePoint, type Point } from '@adventkit/lib/points';
import { breadthFirst, type SearchResult } from '@adventkit/lib/search';

export const TARGET: Point = point(31, 39);

export function isOpen(favourite: number, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && bitCount(add(favourite, x * x + 3 * x + 2 * x * y + y + y * y)) % 2 === 0;
}

/** Searches from the start. Half of the office is wall, which is enough to close off every region. */
export function explore(favourite: number, steps: number, target?: Point): SearchResult<Point> {
  return breadthFirst({
    starts: [point(1, 1)],
    maxCost: steps,
    // Counting along the diagonals gives each place a number of its own.
    key: ({ x, y }) => ((x + y) * (x + y + 1)) / 2 + x,
    isGoal: (place) => target !== undefined && samePoint(place, target),
    next: ({ x, y }, reach) => {
      for (let step = -1; step <= 1; step += 2) {
        if (isOpen(favourite, x + step, y)) reach(point(x + step, y));
        if (isOpen(favourite, x, y + step)) reach(point(x, y + step));
      }
    },
  });
}
