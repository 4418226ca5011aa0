import { working } from '@adventkit/core';
import { exactSum, mod } from '@adventkit/lib';
import Day from './index.js';

const DIGITS = '=-012';

function fromSnafu(snafu: string): bigint {
  return [...snafu].reduce((value, digit) => 5n * value + BigInt(DIGITS.indexOf(digit) - 2), 0n);
}

export default working(Day, {
  part1(numbers, show) {
    show.table(numbers.map((snafu) => ({ SNAFU: snafu, decimal: fromSnafu(snafu) })));
    let left = BigInt(exactSum(numbers, (snafu) => fromSnafu(snafu)));
    show.note(`The sum is ${left}. Its digits come from the right, and a remainder of 3 or 4 carries one.`);
    let written = '';
    do {
      const digit = mod(left + 2n, 5) - 2;
      written = DIGITS[digit + 2]! + written;
      show.row({ 'left to write': left, remainder: mod(left, 5), 'written so far': written });
      left = (left - BigInt(digit)) / 5n;
    } while (left !== 0n);
    return written;
  },
});
