import { mistakes } from '@adventkit/core';
import Working, { nextPassword } from './explain.js';

const overlapping = (password: string): string[] => password.match(/(.)(?=\1)/g) ?? [];

export default mistakes(Working, [
  {
    name: 'overlapping pairs',
    if: 'three of a letter in a row count as two pairs',
    failsExamples: [1, 2],
    part1: (old, show) => nextPassword(old, show, overlapping),
    part2: (old, show) => nextPassword(nextPassword(old, show, overlapping), show, overlapping),
  },
]);
