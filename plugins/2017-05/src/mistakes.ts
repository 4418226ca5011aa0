import { mistakes } from '@adventkit/core';
import Working, { escape } from './explain.js';

export default mistakes(Working, [
  {
    name: 'three or more either way',
    if: 'an offset of -3 or less is decreased too',
    failsExamples: [1],
    part2: (offsets, show) =>
      escape(offsets, show, (offset) => (Math.abs(offset) >= 3 ? offset - 1 : offset + 1)),
  },
  {
    name: 'more than three',
    if: 'an offset of exactly 3 is still increased',
    failsExamples: [1],
    part2: (offsets, show) => escape(offsets, show, (offset) => (offset > 3 ? offset - 1 : offset + 1)),
  },
]);
