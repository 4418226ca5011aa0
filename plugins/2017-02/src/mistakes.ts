import { mistakes } from '@adventkit/core';
import { maxBy, minBy, sum } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'values compared as text',
    if: 'the values are compared as text, so that 99 is larger than 100',
    part1: (rows) =>
      sum(rows, ({ values }) => maxBy(values, (value) => `${value}`) - minBy(values, (value) => `${value}`)),
  },
]);
