import { mistakes } from '@adventkit/core';
import Working, { countCheats, savings } from './explain.js';

export default mistakes(Working, [
  {
    name: 'more than a hundred',
    if: 'a cheat must save more than 100 picoseconds, and exactly 100 is not enough',
    failsExamples: [1],
    part1: (track, show, { saving }) => countCheats(savings(track, 2), show, saving + 1),
    part2: (track, show, { saving }) => countCheats(savings(track, 20), show, saving + 1),
  },
  {
    name: 'a cheat takes no time',
    if: "the cheat's own picoseconds are not taken off what it saves",
    failsExamples: [1],
    part1: (track, show, { saving }) =>
      countCheats(
        savings(track, 2, () => 0),
        show,
        saving,
      ),
  },
  {
    name: 'every cheat takes two',
    if: 'a long cheat still costs 2 picoseconds, as in part 1',
    failsExamples: [1],
    part2: (track, show, { saving }) =>
      countCheats(
        savings(track, 20, () => 2),
        show,
        saving,
      ),
  },
]);
