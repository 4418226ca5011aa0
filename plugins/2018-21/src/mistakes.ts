import { mistakes } from '@adventkit/core';
import { findRepeat, max } from '@adventkit/lib';
import Working, { comparisons } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the value that repeats',
    if: 'the answer is the first value that is compared for a second time, which halts the program at its first',
    failsExamples: [1],
    part2(activation) {
      const values = [...comparisons(activation)];
      return values[findRepeat(values)] ?? values[0];
    },
  },
  {
    name: 'the largest value',
    if: 'the answer is the largest value that halts the program, and not the one that takes the longest',
    failsExamples: [1],
    part2: (activation) => max(comparisons(activation)),
  },
]);
