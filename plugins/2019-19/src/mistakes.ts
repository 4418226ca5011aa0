import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'a square of 101',
    if: 'the corners that are tested are 100 apart, which makes a square of 101 by 101',
    failsExamples: [1],
    part2: (drone, _show, params) => new Day().part2(drone, { ...params, ship: params.ship + 1 }),
  },
]);
