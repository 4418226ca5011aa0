import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'negative distances',
    if: 'a distance is the right number less the left one, even when that is negative',
    part1: ({ left, right }) => sum(right) - sum(left),
  },
]);
