import { int, working, type Integer, type Show } from '@adventkit/core';
import { contains, count, exactSum, interval, size, sortBy, type Interval } from '@adventkit/lib';
import Day from './index.js';

const written = ({ first, last }: Interval): string => `${first}-${last}`;

/** Goes through the ranges from the lowest. `reach` gives the highest id that is counted, after one more range. */
export function countFresh(
  ranges: Interval[],
  show: Show,
  reach = (highest: number, last: number): number => Math.max(highest, last),
): Integer {
  let highest = -1;
  return exactSum(
    sortBy(ranges, ({ first }) => first),
    ({ first, last }) => {
      const fresh = { first: Math.max(first, highest + 1), last };
      const isNew = fresh.first <= last;
      highest = reach(highest, last);
      show.row({
        range: written({ first, last }),
        'not yet counted': isNew ? written(fresh) : 'none',
        ids: isNew ? size(fresh) : 0,
      });
      return isNew ? size(fresh) : 0;
    },
  );
}

export default working(Day, {
  parse: (input, { ids }) => ({
    ids,
    ranges: input.halves()[0].each`${int}-${int}`.map(([first, last]) => interval(first, last)),
  }),
  part1: ({ ranges, ids }, show) =>
    count(ids, (id) => {
      const holding = ranges.filter((fresh) => contains(fresh, id));
      show.row({ id, fresh: holding.length > 0, in: holding.map(written) });
      return holding.length > 0;
    }),
  part2: ({ ranges }, show) => countFresh(ranges, show),
});
