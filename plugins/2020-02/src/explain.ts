import { working } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  part1: (entries, show) =>
    count(entries, ([low, high, letter, password]) => {
      const copies = count(password, (other) => other === letter);
      const valid = copies >= low && copies <= high;
      show.row({ policy: `${low}-${high} ${letter}`, password, copies, valid });
      return valid;
    }),
  part2: (entries, show) =>
    count(entries, ([low, high, letter, password]) => {
      const found = [password[low - 1], password[high - 1]];
      const valid = count(found, (other) => other === letter) === 1;
      show.row({ policy: `${low}-${high} ${letter}`, password, 'in those places': found, valid });
      return valid;
    }),
});
