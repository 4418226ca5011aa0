import type { Integer } from '@adventkit/core';
import { checkArray, isNumber, isObject, refuse, refuseExtra } from '../checks.js';
import { listOf } from '../collections/indexed.js';
import { checkInterval, type Interval } from './interval.js';

/** Checking a list takes longer than searching it, so each is checked once. */
const checked = /* @__PURE__ */ new WeakSet<object>();
let lastChecked: object | undefined;

/**
 * The fewest intervals that hold the same numbers, in rising order. Those that only touch are joined too.
 * @example
 * merge([interval(4, 6), interval(1, 3)]); // [{ first: 1, last: 6 }]
 */
export function merge(intervals: Iterable<Interval>): Interval[];
export function merge(intervals: Iterable<Interval>, extra?: unknown): Interval[] {
  if (isObject(extra)) refuseExtra('merge', 'Put all the intervals in one array');
  const all = listOf('merge', intervals);
  for (const range of all) checkInterval('merge', range);
  const merged: { first: number; last: number }[] = [];
  let open: (typeof merged)[number] | undefined;
  for (const { first, last } of all.sort((a, b) => a.first - b.first)) {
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
export function mergedContains(merged: readonly Interval[], value: Integer): boolean {
  if (merged !== lastChecked || merged === undefined) checkMerged(merged);
  if (!isNumber(value) && typeof value !== 'bigint')
    refuse('mergedContains', 'a number after its intervals', value);
  let low = 0;
  let high = merged.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (merged[middle]!.last < value) low = middle + 1;
    else high = middle;
  }
  return low < merged.length && merged[low]!.first <= value;
}

function checkMerged(merged: readonly Interval[]): void {
  if (!checked.has(merged)) {
    checkArray('mergedContains', merged, 'an array of intervals');
    merged.forEach((range, at) => {
      checkInterval('mergedContains', range);
      const before = merged[at - 1];
      if (before && (before.first > range.first || before.last > range.last)) {
        throw new RangeError(
          `the interval at index ${at} is out of order. Give mergedContains what merge returns`,
        );
      }
    });
    checked.add(merged);
  }
  lastChecked = merged;
}
