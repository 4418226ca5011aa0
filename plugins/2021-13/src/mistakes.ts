import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'every fold',
    if: 'the dots are counted after all the folds, and not after the first',
    part1: (manual) => count(new Day().part2(manual), (mark) => mark === '#'),
  },
]);
