import { mistakes } from '@adventkit/core';
import { code, range, type FlatGrid } from '@adventkit/lib';
import Working, { beside, fight, nearest } from './explain.js';

/** Steps towards whichever squares in range are nearest, with no square chosen first. */
function stepToAny(cave: FlatGrid, from: number, inRange: number[]): number | undefined {
  return nearest(
    cave,
    inRange.filter((at) => cave.cells[at] === code('.')),
    beside(cave, from),
  );
}

export default mistakes(Working, [
  {
    name: 'ties by the first step',
    if: 'a tie between the nearest squares in range is settled by the reading order of the first step, and not of those squares',
    part1: (cave, show) => fight(cave, show, 3, { step: stepToAny }),
    part2(cave, show) {
      const outcomeAt = (power: number): number | undefined =>
        fight(cave, show, power, { isFlawless: true, step: stepToAny });
      return outcomeAt(range(4, 201).find(outcomeAt) ?? 200);
    },
  },
]);
