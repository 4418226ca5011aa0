import type { Interval } from './interval.js';

/**
 * The fewest intervals that hold the same numbers, in rising order. Those that only touch are joined too.
 * @example
 * merge([interval(4, 6), interval(1, 3)]); // [{ first: 1, last: 6 }]
 */
export function merge(intervals: Iterable<Interval>): Interval[] {
  const merged: { first: number; last: number }[] = [];
  let open: (typeof merged)[number] | undefined;
  for (const { first, last } of Array.from(intervals).sort((a, b) => a.first - b.first)) {
    if (first > last) continue;
    if (open && first <= open.last + 1) open.last = Math.max(open.last, last);
    else merged.push((open = { first, last }));
  }
  return merged;
}

/**
 * Whether any of the intervals holds the number, by binary search. They must be as `merge` gives them.
 * @example
 * mergedContains(merge([interval(8, 9), interval(1, 3)]), 5); // false
 */
export function mergedContains(merged: readonly Interval[], value: number): boolean {
  let low = 0;
  let high = merged.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (merged[middle]!.last < value) low = middle + 1;
    else high = middle;
  }
  return low < merged.length && merged[low]!.first <= value;
}
