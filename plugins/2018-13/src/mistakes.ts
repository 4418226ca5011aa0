import { mistakes } from '@adventkit/core';
import Working, { RULES, run } from './explain.js';

const UNSORTED: typeof RULES = { ...RULES, order: (carts) => carts };
const LATE: typeof RULES = { ...RULES, crashesAtOnce: false };

export default mistakes(Working, [
  {
    name: 'carts keep their order',
    if: 'the carts always move in the order in which they started, and are not sorted again for each tick',
    part1: (mine, show) => run(mine, show, false, UNSORTED),
    part2: (mine, show) => run(mine, show, true, UNSORTED),
  },
  {
    name: 'crashes after the tick',
    if: 'crashes are looked for only when all the carts have moved, so two can pass through each other',
    part1: (mine, show) => run(mine, show, false, LATE),
    part2: (mine, show) => run(mine, show, true, LATE),
  },
]);
