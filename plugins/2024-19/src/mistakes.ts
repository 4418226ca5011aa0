import { mistakes, type Integer } from '@adventkit/core';
import { count, exactSum, sortBy } from '@adventkit/lib';
import Working, { waysWith } from './explain.js';

function waysOf(designs: string[], towels: string[]): Integer[] {
  const ways = waysWith(towels);
  return designs.map((design) => ways(design));
}

export default mistakes(Working, [
  {
    name: 'a greedy choice',
    if: 'the longest towel that fits is always taken, and no other is tried when that leads nowhere',
    part1({ towels, designs }) {
      const longestFirst = new RegExp(sortBy(towels, ({ length }) => -length).join('|'), 'gy');
      return count(designs, (design) => design.replace(longestFirst, '') === '');
    },
  },
  {
    name: 'a careless split',
    if: 'the towels are split at "," and not ", ", so that all but the first begin with a space and never fit',
    failsExamples: [1],
    part1: ({ towels, designs }) => count(waysOf(designs, towels.slice(0, 1)), (ways) => ways > 0),
    part2: ({ towels, designs }) => exactSum(waysOf(designs, towels.slice(0, 1))),
  },
  {
    name: 'towels of up to seven stripes',
    if: 'only towels of up to seven stripes are tried, though some have eight',
    part2: ({ towels, designs }) =>
      exactSum(
        waysOf(
          designs,
          towels.filter(({ length }) => length < 8),
        ),
      ),
  },
]);
