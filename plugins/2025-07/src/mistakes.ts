import { mistakes } from '@adventkit/core';
import Working from './explain.js';

export default mistakes(Working, [
  {
    name: 'every splitter is hit',
    if: 'every splitter is counted, though no beam comes to some',
    failsExamples: [1],
    part1: (manifold) => manifold.count('^'),
  },
]);
