import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { focusingPower } from './explain.js';
import { hash } from './hash.js';

export default mistakes(Working, [
  {
    name: 'the newline is hashed',
    if: 'the newline at the end of the file is hashed as part of the last step',
    failsExamples: [1],
    part1: (steps) => sum(`${steps.join(',')}\n`.split(','), (step) => hash(step)),
  },
  {
    name: 'labels of two letters',
    if: 'a label is taken to be the first two letters of its step, as in the example',
    part2: (steps, show) =>
      focusingPower(
        steps.map((step) => step.replace(/(?<=^[a-z]{2})[a-z]+/, '')),
        show,
      ),
  },
]);
