import { mistakes } from '@adventkit/core';
import { max, sum } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the last of the highest digits',
    if: 'the first battery is the last of several equally high ones, which leaves less choice for the second',
    part1: (banks) =>
      sum(banks, (bank) => {
        const digits = [...bank].map(Number);
        const first = digits.lastIndexOf(max(digits.slice(0, -1)), -2);
        return 10 * digits[first]! + max(digits.slice(first + 1));
      }),
  },
]);
