import { working, type Show } from '@adventkit/core';
import Day from './index.js';

function captcha(digits: number[], show: Show, ahead: number): number {
  let total = 0;
  digits.forEach((digit, index) => {
    const other = (index + ahead) % digits.length;
    const matches = digit === digits[other];
    if (matches) total += digit;
    show.row({ index, digit, 'held against index': other, 'which is': digits[other], matches, sum: total });
  });
  return total;
}

export default working(Day, {
  part1: (digits, show) => captcha(digits, show, 1),
  part2: (digits, show) => captcha(digits, show, digits.length / 2),
});
