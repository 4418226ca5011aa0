import { mistakes } from '@adventkit/core';
import { range, sum } from '@adventkit/lib';
import Working, { next } from './explain.js';

export default mistakes(Working, [
  {
    name: 'no pots left of 0',
    if: 'the row of pots does not grow to the left of pot 0',
    failsExamples: [1],
    part1: ({ start, rules }) =>
      sum(range(20).reduce((plants) => next(plants, rules).filter((pot) => pot >= 0), start)),
  },
  {
    name: 'a steady sum too soon',
    if: 'the plants count as settled as soon as their sum changes by the same amount twice running',
    failsExamples: [1],
    part2({ start, rules }) {
      for (let generation = 1, plants = start, last = NaN; generation < 2000; generation++) {
        const grown = next(plants, rules);
        const change = sum(grown) - sum(plants);
        if (change === last) return sum(grown) + change * (50_000_000_000 - generation);
        [plants, last] = [grown, change];
      }
      return undefined;
    },
  },
]);
