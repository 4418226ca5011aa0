import { add, mistakes, multiply } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'down still dives',
    if: 'down and up change the depth, as in part 1, as well as the aim',
    failsExamples: [1],
    part2: ({ distance, aim, depth }) => multiply(distance, add(depth, aim)),
  },
]);
