import { mistakes } from '@adventkit/core';
import { Dish } from './dish.js';
import { SPINS } from './explain.js';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'one cycle too many',
    if: 'the skip over the repeats lands one spin cycle too far',
    failsExamples: [1],
    part2(platform) {
      const { loads, first } = new Dish(platform).spinUntilRepeat(SPINS);
      return loads[first + ((SPINS - first) % (loads.length - first))]!;
    },
  },
  {
    name: 'one cycle too few',
    if: 'the skip over the repeats lands one spin cycle short',
    failsExamples: [1],
    part2(platform) {
      const { loads, first } = new Dish(platform).spinUntilRepeat(SPINS);
      return loads[first + ((SPINS - 2 - first) % (loads.length - first))]!;
    },
  },
]);
