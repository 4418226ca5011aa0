import { mistakes } from '@adventkit/core';
import Working, { litAfter } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the background stays dark',
    if: 'the pixels beyond the image are always dark, though the algorithm lights them on every other step',
    failsExamples: [1],
    part1: (scan, show) => litAfter(scan, 2, show, true),
  },
]);
