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
export function interval(first: number, last: number): Interval {
  const isExact =
    (Number.isSafeInteger(first) || first === -Infinity) && (Number.isSafeInteger(last) || last === Infinity);
  if (!isExact) {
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
export function size({ first, last }: Interval): number {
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
export function contains({ first, last }: Interval, inner: number | Interval): boolean {
  if (typeof inner === 'number') return first <= inner && inner <= last;
  return first <= inner.first && inner.last <= last;
}

/**
 * Whether two intervals share a number.
 * @example
 * overlaps(interval(2, 4), interval(4, 6)); // true
 */
export function overlaps(a: Interval, b: Interval): boolean {
  return Math.max(a.first, b.first) <= Math.min(a.last, b.last);
}

/**
 * What two intervals share, or `undefined` if they are apart.
 * @example
 * intersect(interval(2, 5), interval(4, 9)); // { first: 4, last: 5 }
 */
export function intersect(a: Interval, b: Interval): Interval | undefined {
  const first = Math.max(a.first, b.first);
  const last = Math.min(a.last, b.last);
  return first <= last ? { first, last } : undefined;
}

/**
 * What is left of `a` without `b`: up to two intervals, in rising order.
 * @example
 * subtract(interval(1, 9), interval(4, 5)); // [{ first: 1, last: 3 }, { first: 6, last: 9 }]
 */
export function subtract(a: Interval, b: Interval): Interval[] {
  if (!overlaps(a, b)) return [a];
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
export function shift({ first, last }: Interval, offset: number): Interval {
  if (!Number.isSafeInteger(offset)) {
    throw new RangeError(`cannot shift by ${offset}. Give a whole number below 2^53`);
  }
  return interval(first + offset, last + offset);
}
