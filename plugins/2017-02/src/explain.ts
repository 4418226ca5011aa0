import { working } from '@adventkit/core';
import { exactSum, max, min, pairs, sortBy } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  part1: (rows, show) =>
    exactSum(rows, ({ values }, index) => {
      const [largest, smallest] = [max(values), min(values)];
      show.row({ row: index + 1, largest, smallest, difference: largest - smallest });
      return largest - smallest;
    }),
  part2: (rows, show) =>
    exactSum(rows, ({ values }, index) => {
      // Once the row is sorted, a pair has its smaller value first.
      const [divisor, multiple] = pairs(sortBy(values)).find(([a, b]) => b % a === 0)!;
      show.row({ row: index + 1, value: multiple, 'divided by': divisor, result: multiple / divisor });
      return multiple / divisor;
    }),
});
