import type { Integer } from '@adventkit/core';
import { indexed } from './indexed.js';
import { checkLength } from './length.js';

/**
 * What items are ordered by. Strings go by their character codes, whatever the locale.
 * @example
 * const byLength = (word: string): SortKey => word.length;
 */
export type SortKey = Integer | string;

/**
 * The least of the numbers, or of `by` for each item. It throws if there are none. `minBy` gives the item.
 * @example
 * min(['ab', 'c'], (word) => word.length); // 1
 */
export function min<V extends Integer>(items: Iterable<V>): V;
export function min<T, V extends Integer>(items: Iterable<T>, by: (item: T, index: number) => V): V;
export function min<T>(items: Iterable<T>, by?: (item: T, index: number) => Integer): Integer {
  return numeric('min', extreme('min', false, items, by).key);
}

/**
 * The greatest of the numbers, or of `by` for each item. It throws if there are none. `maxBy` gives the item.
 * @example
 * max([3, 9, 4]); // 9
 */
export function max<V extends Integer>(items: Iterable<V>): V;
export function max<T, V extends Integer>(items: Iterable<T>, by: (item: T, index: number) => V): V;
export function max<T>(items: Iterable<T>, by?: (item: T, index: number) => Integer): Integer {
  return numeric('max', extreme('max', true, items, by).key);
}

/**
 * The first item with the least key. It throws if there are none.
 * @example
 * minBy(['ab', 'c', 'd'], (word) => word.length); // 'c'
 */
export function minBy<T>(items: Iterable<T>, by: (item: T, index: number) => SortKey): T {
  return extreme('minBy', false, items, by).item;
}

/**
 * The first item with the greatest key. It throws if there are none.
 * @example
 * maxBy(['ab', 'c', 'de'], (word) => word.length); // 'ab'
 */
export function maxBy<T>(items: Iterable<T>, by: (item: T, index: number) => SortKey): T {
  return extreme('maxBy', true, items, by).item;
}

/**
 * A new array in rising order of the items, or of their keys. Ties keep their order, and `by` runs once an item.
 * @example
 * sortBy([10, 9, 2]); // [2, 9, 10]
 * sortBy(['c', 'ab'], (word) => -word.length); // ['ab', 'c']
 */
export function sortBy<T extends SortKey>(items: Iterable<T>): T[];
export function sortBy<T>(items: Iterable<T>, by: (item: T, index: number) => SortKey): T[];
export function sortBy<T>(items: Iterable<T>, by?: (item: T, index: number) => SortKey): T[] {
  const list = indexed(items);
  const keys = keysOf(list, by);
  if (!by && keys.every((key) => typeof key === 'number')) {
    // A typed array sorts natively, with no call for each comparison.
    const sorted = new Float64Array(keys).sort();
    return keys.map((_, i) => sorted[i] as T);
  }
  const order = keys.map((_, i) => i).sort((a, b) => compare(keys[a]!, keys[b]!));
  return order.map((i) => list[i]!);
}

/**
 * The `n` greatest items, the greatest first, or all of them if there are fewer. Ties keep their order.
 * @example
 * topN([5, 1, 9, 7], 2); // [9, 7]
 */
export function topN<T extends SortKey>(items: Iterable<T>, n: number): T[];
export function topN<T>(items: Iterable<T>, n: number, by: (item: T, index: number) => SortKey): T[];
export function topN<T>(items: Iterable<T>, n: number, by?: (item: T, index: number) => SortKey): T[] {
  checkLength('the number of items', n);
  if (n === 0) return [];
  const list = indexed(items);
  const keys = keysOf(list, by);
  const keepBest = (order: number[]): number[] =>
    order.sort((a, b) => compare(keys[b]!, keys[a]!)).slice(0, n);

  // Cutting back to n whenever 2n have gathered takes O(log n) an item, and most never pass the bar.
  let best: number[] = [];
  let bar: SortKey | undefined;
  for (let i = 0; i < keys.length; i++) {
    if (bar !== undefined && keys[i]! <= bar) continue;
    if (best.push(i) < 2 * n) continue;
    best = keepBest(best);
    bar = keys[best[n - 1]!];
  }
  return keepBest(best).map((i) => list[i]!);
}

type By<T> = ((item: T, index: number) => SortKey) | undefined;

function extreme<T>(name: string, isMax: boolean, items: Iterable<T>, by: By<T>): { item: T; key: SortKey } {
  const list = indexed(items);
  if (list.length === 0) throw new RangeError(`${name} was given no items. Check for an empty list first`);
  let at = 0;
  let best = keyAt(list, 0, by);
  for (let i = 1; i < list.length; i++) {
    const key = keyAt(list, i, by);
    if (isMax ? key > best : key < best) {
      best = key;
      at = i;
    }
  }
  return { item: list[at]!, key: best };
}

/** `aoc` does not check types, and as text 10 would come before 9. */
function numeric(name: string, key: SortKey): Integer {
  if (typeof key !== 'string') return key;
  throw new TypeError(`${name} was given text. Convert it to numbers first, or use ${name}By`);
}

function keysOf<T>(list: ArrayLike<T>, by: By<T>): SortKey[] {
  const keys: SortKey[] = [];
  for (let i = 0; i < list.length; i++) keys.push(keyAt(list, i, by));
  return keys;
}

function keyAt<T>(list: ArrayLike<T>, index: number, by: By<T>): SortKey {
  const key = by ? by(list[index]!, index) : (list[index] as SortKey | undefined);
  if (key === undefined || Number.isNaN(key)) {
    throw new RangeError(
      `the value at index ${index} is ${key}, which has no order. Check how it is computed`,
    );
  }
  return key;
}

function compare(a: SortKey, b: SortKey): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
