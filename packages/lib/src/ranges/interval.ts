import type { Integer } from '@adventkit/core';
import { checkExtra, checkNumber, isNumber, refuse, refuseExtra } from '../checks.js';

/**
 * The whole numbers from `first` to `last`, both included.
 * @example
 * const digits: Interval = { first: 0, last: 9 };
 */
export interface Interval {
  readonly first: number;
  readonly last: number;
}

/**
 * An interval whose ends are checked: exact, and in order. `-Infinity` and `Infinity` leave a side open.
 * @example
 * interval(2, 4); // { first: 2, last: 4 }
 */
export function interval(first: number, last: number): Interval;
export function interval(first: number, last: number, extra?: unknown): Interval {
  if (typeof extra === 'number') refuseExtra('interval', 'It takes two ends. For steps, use range');
  const isExact =
    (Number.isSafeInteger(first) || first === -Infinity) && (Number.isSafeInteger(last) || last === Infinity);
  if (!isExact) {
    for (const end of [first, last]) checkNumber('interval', end, 'two numbers');
    throw new RangeError(`the interval from ${first} to ${last} is not exact. Give whole numbers below 2^53`);
  }
  if (first > last) {
    throw new RangeError(`the interval from ${first} to ${last} runs backwards. Give its lower end first`);
  }
  return { first, last };
}

/**
 * How many whole numbers the interval holds.
 * @example
 * size(interval(2, 4)); // 3
 */
export function size(range: Interval): number {
  checkInterval('size', range);
  const { first, last } = range;
  const count = Math.max(0, last - first + 1);
  if (!Number.isSafeInteger(count)) {
    throw new RangeError(
      `the interval from ${first} to ${last} has no exact size. Clip it with intersect first`,
    );
  }
  return count;
}

/**
 * Whether the interval holds a number, or the whole of another interval.
 * @example
 * contains(interval(2, 8), 8); // true
 * contains(interval(2, 8), interval(7, 9)); // false
 */
export function contains(outer: Interval, inner: Integer | Interval): boolean;
export function contains(
  outer: Interval,
  inner: Integer | Interval,
  extra?: unknown,
  list?: unknown,
): boolean {
  if (extra !== undefined)
    checkExtra('contains', inner, extra, list, 'For a stretch, give it interval(first, last)');
  checkInterval('contains', outer);
  const { first, last } = outer;
  if (isNumber(inner) || typeof inner === 'bigint') return first <= inner && inner <= last;
  checkInterval('contains', inner, 'a number or an interval after the first');
  return first <= inner.first && inner.last <= last;
}

/**
 * Whether two intervals share a number.
 * @example
 * overlaps(interval(2, 4), interval(4, 6)); // true
 */
export function overlaps(a: Interval, b: Interval): boolean;
export function overlaps(a: Interval, b: Interval, extra?: unknown, list?: unknown): boolean {
  if (extra !== undefined) checkExtra('overlaps', b, extra, list, 'It takes two intervals');
  checkInterval('overlaps', a);
  checkInterval('overlaps', b);
  return Math.max(a.first, b.first) <= Math.min(a.last, b.last);
}

/**
 * What two intervals share, or `undefined` if they are apart.
 * @example
 * intersect(interval(2, 5), interval(4, 9)); // { first: 4, last: 5 }
 */
export function intersect(a: Interval, b: Interval): Interval | undefined;
export function intersect(a: Interval, b: Interval, extra?: unknown, list?: unknown): Interval | undefined {
  if (extra !== undefined) checkExtra('intersect', b, extra, list, 'It takes two intervals');
  checkInterval('intersect', a);
  checkInterval('intersect', b);
  const first = Math.max(a.first, b.first);
  const last = Math.min(a.last, b.last);
  return first <= last ? { first, last } : undefined;
}

/**
 * What is left of `a` without `b`: up to two intervals, in rising order.
 * @example
 * subtract(interval(1, 9), interval(4, 5)); // [{ first: 1, last: 3 }, { first: 6, last: 9 }]
 */
export function subtract(a: Interval, b: Interval): Interval[];
export function subtract(a: Interval, b: Interval, extra?: unknown, list?: unknown): Interval[] {
  if (extra !== undefined) checkExtra('subtract', b, extra, list, 'It takes two intervals');
  checkInterval('subtract', a);
  checkInterval('subtract', b);
  if (Math.max(a.first, b.first) > Math.min(a.last, b.last)) return [a];
  const pieces: Interval[] = [];
  if (a.first < b.first) pieces.push(interval(a.first, b.first - 1));
  if (b.last < a.last) pieces.push(interval(b.last + 1, a.last));
  return pieces;
}

/**
 * The interval moved by an offset.
 * @example
 * shift(interval(2, 4), 10); // { first: 12, last: 14 }
 */
export function shift(range: Interval, offset: number): Interval {
  checkInterval('shift', range);
  checkNumber('shift', offset, 'a number after its interval');
  if (!Number.isSafeInteger(offset)) {
    throw new RangeError(`cannot shift by ${offset}. Give a whole number below 2^53`);
  }
  return interval(range.first + offset, range.last + offset);
}

/** @internal */
export function checkInterval(name: string, value: Interval, wanted = 'an interval { first, last }'): void {
  if (
    typeof value?.first !== 'number' ||
    typeof value.last !== 'number' ||
    value.first !== value.first ||
    value.last !== value.last
  )
    refuse(name, wanted, value, 'Make one with interval(first, last)');
}
