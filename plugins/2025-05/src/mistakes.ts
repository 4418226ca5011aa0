import { mistakes } from '@adventkit/core';
import { contains, count, exactSum, sortBy, sum } from '@adventkit/lib';
import Working, { countFresh } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a range inside another',
    if: 'a range that lies inside an earlier one pulls the end of what is counted back to its own end',
    part2: ({ ranges }, show) => countFresh(ranges, show, (_, last) => last),
  },
  {
    name: 'a shared end counts twice',
    if: 'a range that starts on the very id where another ends is not joined to it, so that this id counts twice',
    part2({ ranges }) {
      let highest = -1;
      return exactSum(
        sortBy(ranges, ({ first, last }) => [first, last]),
        ({ first, last }) => {
          const from = first < highest ? highest + 1 : first;
          highest = Math.max(highest, last);
          return Math.max(last - from + 1, 0);
        },
      );
    },
  },
  {
    name: 'fresh once for each range',
    if: 'an id is counted once for every range that holds it',
    failsExamples: [1],
    part1: ({ ranges, ids }) => sum(ids, (id) => count(ranges, (fresh) => contains(fresh, id))),
  },
]);
