import { mistakes } from '@adventkit/core';
import { range } from '@adventkit/lib';
import Day, { NAMES } from './index.js';

export default mistakes(Day, [
  {
    name: 'one shuffle of places',
    if: 'the first dance is repeated as one shuffle of places, though a partner move goes by names',
    failsExamples: [1],
    part2(dance, _, params) {
      const places = [...new Day().part1(dance)].map((name) => NAMES.indexOf(name));
      return new Day().part2({ places, names: range(places.length) }, params);
    },
  },
  {
    name: 'one dance too many',
    if: "a billion more dances follow part 1's, which should count as the first of them",
    failsExamples: [1],
    part2: (dance, _, params) => new Day().part2(dance, { ...params, dances: params.dances + 1 }),
  },
]);
