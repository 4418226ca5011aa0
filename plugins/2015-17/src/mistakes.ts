import { mistakes } from '@adventkit/core';
import { sortBy, ValueSet } from '@adventkit/lib';
import Working, { choices, withFewest } from './explain.js';

export default mistakes(Working, [
  {
    name: 'twins are one',
    if: 'two ways count as one if they differ only in which container of a size they use',
    failsExamples: [1],
    part1: (containers, _, { litres }) => new ValueSet(choices(sortBy(containers), litres)).size,
    part2: (containers, _, { litres }) => new ValueSet(withFewest(choices(sortBy(containers), litres))).size,
  },
  {
    name: 'containers for ways',
    if: 'the answer is the fewest containers, and not the number of ways to use so few',
    failsExamples: [1],
    part2: (containers, _, { litres }) => withFewest(choices(containers, litres))[0]!.length,
  },
]);
