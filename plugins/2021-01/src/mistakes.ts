import { mistakes } from '@adventkit/core';
import { count, windows } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'depths compared as text',
    if: 'the depths are compared as text, so that 1000 is less than 999',
    part1: (depths) => count(windows(depths.map(String), 2), ([before, depth]) => depth > before),
  },
  {
    name: 'an equal sum counts',
    if: 'a window with the same sum as the one before counts as an increase',
    failsExamples: [1],
    part2: (depths) => count(windows(depths, 4), (four) => four[3] >= four[0]),
  },
]);
