import { mistakes } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'sorted by ingredient',
    if: 'the dangerous ingredients are sorted by their own names, and not by their allergens',
    failsExamples: [1],
    part2: ({ culprits }) => sortBy(culprits.chosen.values()).join(),
  },
]);
