import { mistakes } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'three rows of numbers',
    if: 'only three rows of numbers are read, as in the example, though a real worksheet has four',
    part1: (problems) => exactSum(problems, ({ combine, across }) => combine(across.slice(0, 3))),
  },
]);
