import { mistakes, type Integer } from '@adventkit/core';
import Working, { population } from './explain.js';

const oneForAll = (parents: Integer): Integer => Number(parents > 0);

export default mistakes(Working, [
  {
    name: 'one new fish a day',
    if: 'all the fish whose timer is 0 make one new fish between them, and not one each',
    failsExamples: [1],
    part1: (timers, show) => population(timers, 80, show, oneForAll),
    part2: (timers, show) => population(timers, 256, show, oneForAll),
  },
]);
