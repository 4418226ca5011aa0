import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'row and column swapped',
    if: 'the row is taken for the column, or each diagonal is filled from the top',
    failsExamples: [2, 3],
    part1: ([row, column]) => new Day().part1([column, row]),
  },
]);
