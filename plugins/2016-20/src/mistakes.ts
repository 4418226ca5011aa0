import { mistakes } from '@adventkit/core';
import { contains, min, size, sum } from '@adventkit/lib';
import Working, { allowed } from './explain.js';

const latestEnd = (_: number, last: number): number => last;

export default mistakes(Working, [
  {
    name: 'a range inside another',
    if: 'each range is held only against the one before it, though an earlier one can reach further',
    part1: (ranges, show, { highest }) => allowed(ranges, show, highest, latestEnd)[0]!.first,
    part2: (ranges, show, { highest }) => sum(allowed(ranges, show, highest, latestEnd), (gap) => size(gap)),
  },
  {
    name: 'ranges that touch',
    if: 'a range that starts right after another ends is taken to leave a gap',
    part1(ranges) {
      const isBlockedAcross = (end: number): boolean =>
        ranges.some(({ first, last }) => first <= end && end < last);
      return 1 + min(ranges.map(({ last }) => last).filter((end) => !isBlockedAcross(end)));
    },
  },
  {
    name: 'one pass, unsorted',
    if: 'the lowest address is moved past each range that holds it in one pass, with the ranges not sorted',
    part1: (ranges) =>
      ranges.reduce((lowest, range) => (contains(range, lowest) ? range.last + 1 : lowest), 0),
  },
]);
