import { mistakes } from '@adventkit/core';
import { count, range, sum } from '@adventkit/lib';
import type { Pair } from './facility.js';
import Day from './index.js';

/** Two items go up and one comes down, until all that are on a floor or below it have left it. */
function unhindered(elements: Pair[]): number {
  return sum(range(3), (floor) => 2 * count(elements.flat(), (at) => at <= floor) - 3);
}

export default mistakes(Day, [
  {
    name: 'nothing is fried',
    if: 'the steps are counted as if any items could share a floor',
    failsExamples: [1],
    part1: (elements) => unhindered(elements),
    part2: (elements) => unhindered([...elements, [0, 0], [0, 0]]),
  },
]);
