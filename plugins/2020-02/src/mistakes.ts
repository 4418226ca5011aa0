import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'either place, not exactly one',
    if: 'a password is valid even when the letter is in both places',
    failsExamples: [1],
    part2: (entries) =>
      count(
        entries,
        ([low, high, letter, password]) => password[low - 1] === letter || password[high - 1] === letter,
      ),
  },
  {
    name: 'places counted from 0',
    if: 'the places in a password are counted from 0',
    part2: (entries) =>
      count(
        entries,
        ([low, high, letter, password]) => (password[low] === letter) !== (password[high] === letter),
      ),
  },
]);
