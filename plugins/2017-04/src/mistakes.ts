import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { countValid } from './explain.js';

export default mistakes(Working, [
  {
    name: 'sums of letters',
    if: 'two words are anagrams if their character codes have the same sum',
    part2: (passphrases, show) =>
      countValid(passphrases, show, (word) => sum([...word], (letter) => letter.charCodeAt(0))),
  },
]);
