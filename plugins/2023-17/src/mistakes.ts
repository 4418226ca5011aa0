import { mistakes } from '@adventkit/core';
import { dijkstra, min, OUTSIDE, type FlatGrid } from '@adventkit/lib';
import Day from './index.js';

/** A search by whole runs, as the day's is, since the working's is too slow for a real city. */
function heatLoss(
  city: FlatGrid,
  shortest: number,
  longest: number,
  { axes = [0, 1], lastRun = shortest },
): number {
  const factory = city.indexOf(city.width - 1, city.height - 1);
  const search = dijkstra({
    starts: axes.map((axis) => 2 * city.indexOf(0, 0) + axis),
    size: 2 * city.cells.length,
    next(state, reach) {
      const axis = state % 2;
      for (const step of axis === 0 ? [-1, 1] : [-city.stride, city.stride]) {
        for (
          let run = 1, loss = 0, at = (state >> 1) + step;
          run <= longest && city.cells[at] !== OUTSIDE;
          run++, at += step
        ) {
          loss += city.cells[at]!;
          if (run >= (at === factory ? lastRun : shortest)) reach(2 * at + 1 - axis, loss);
        }
      }
    },
  });
  return min([0, 1], (axis) => search.costTo(2 * factory + axis) ?? Infinity);
}

export default mistakes(Day, [
  {
    name: 'starts only to the right',
    if: 'the crucible must set out to the right, and may not set out downwards',
    part2: (city) => heatLoss(city, 4, 10, { axes: [0] }),
  },
  {
    name: 'stops short',
    if: 'the ultra crucible may stop at the factory before it has gone four blocks in a line',
    failsExamples: [2],
    part2: (city) => heatLoss(city, 4, 10, { lastRun: 1 }),
  },
]);
