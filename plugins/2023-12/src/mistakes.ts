import { mistakes } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Working, { arrangements, unfold } from './explain.js';

export default mistakes(Working, [
  {
    name: 'damaged springs left over',
    if: 'an arrangement counts once every group is placed, even if a damaged spring is left after the last',
    part1: (rows) => exactSum(rows, (row) => arrangements(row, () => true)),
    part2: (rows) => exactSum(rows, (row) => arrangements(unfold(row), () => true)),
  },
]);
