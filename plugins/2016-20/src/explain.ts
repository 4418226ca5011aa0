import { working, type Show } from '@adventkit/core';
import { interval, size, sortBy, sum, type Interval } from '@adventkit/lib';
import Day, { readRanges } from './index.js';

const written = ({ first, last }: Interval): string => `${first}-${last}`;

/** Goes up through the blocked ranges, and keeps the gaps. `reach` says how far is blocked after one more. */
export function allowed(
  ranges: Interval[],
  show: Show,
  highest: number,
  reach = (upTo: number, last: number): number => Math.max(upTo, last),
): Interval[] {
  const gaps: Interval[] = [];
  let upTo = -1;
  for (const blocked of sortBy(ranges, ({ first }) => first)) {
    const gap = blocked.first > upTo + 1 ? interval(upTo + 1, blocked.first - 1) : undefined;
    if (gap) gaps.push(gap);
    upTo = reach(upTo, blocked.last);
    show.row({ range: written(blocked), 'allowed before it': gap && written(gap), 'settled up to': upTo });
  }
  if (upTo === highest) return gaps;
  show.note(`Every address from ${upTo + 1} to ${highest} is allowed too.`);
  return [...gaps, interval(upTo + 1, highest)];
}

export default working(Day, {
  parse: (input, _, { highest }) => readRanges(input, highest),
  part1: (ranges, show, { highest }) => allowed(ranges, show, highest)[0]!.first,
  part2: (ranges, show, { highest }) => sum(allowed(ranges, show, highest), (gap) => size(gap)),
});
