import { mistakes } from '@adventkit/core';
import { sortBy, sum } from '@adventkit/lib';
import Working, { lettersOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'ties as they come',
    if: 'letters that tie stay in the order in which the name has them',
    failsExamples: [1, 2],
    part1: (rooms) =>
      sum(rooms, ([name, sector, checksum]) => {
        const ranked = sortBy(lettersOf(name), ([, times]) => -times).map(([letter]) => letter);
        return ranked.slice(0, 5).join('') === checksum ? sector : 0;
      }),
  },
  {
    name: 'only the order is checked',
    if: "the checksum's letters need only be in the name and in order, though a letter that outranks one is left out",
    part1: (rooms) =>
      sum(rooms, ([name, sector, checksum]) => {
        const letters = lettersOf(name);
        const present = [...checksum].filter((letter) => letters.has(letter));
        return sortBy(present, (letter) => [-letters.get(letter), letter]).join('') === checksum ? sector : 0;
      }),
  },
]);
