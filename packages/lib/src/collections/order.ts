import type { Integer } from '@adventkit/core';
import { checkFunction, checkOptions, describe, isCallback, isIndex, isObject, refuse } from '../checks.js';
import { optionalBy, type By } from './by.js';
import { indexed } from './indexed.js';
import { checkLength } from './length.js';
import { checkIsKey, compare, keyAt, orderOf, type SortKey } from './sort-key.js';

/**
 * What to give for an empty list, in place of an error.
 * @example
 * max([], { default: 0 }); // 0
 */
export interface Fallback<Default> {
  readonly default: Default;
}

/**
 * The least of the numbers, or of `by` for each item. With no items it throws, unless it is given a `default`.
 * `minBy` gives the item.
 * @example
 * min(['ab', 'c'], (word) => word.length); // 1
 * min([], { default: Infinity }); // Infinity
 */
export function min<V extends Integer>(items: Iterable<V>): V;
export function min<V extends Integer, D>(items: Iterable<V>, options: Fallback<D>): V | D;
export function min<T, V extends Integer, D>(items: Iterable<T>, by: By<T, V>, options: Fallback<D>): V | D;
export function min<T, V extends Integer>(items: Iterable<T>, by: (item: T, index: number) => V): V;
export function min<T>(items: Iterable<T>, second?: unknown, third?: unknown): unknown {
  return extremeNumber('min', -1, items, second, third);
}

/**
 * The greatest of the numbers, or of `by` for each item. With no items it throws, unless it is given a `default`.
 * `maxBy` gives the item.
 * @example
 * max([3, 9, 4]); // 9
 * max(moves, score, { default: 0 });
 */
export function max<V extends Integer>(items: Iterable<V>): V;
export function max<V extends Integer, D>(items: Iterable<V>, options: Fallback<D>): V | D;
export function max<T, V extends Integer, D>(items: Iterable<T>, by: By<T, V>, options: Fallback<D>): V | D;
export function max<T, V extends Integer>(items: Iterable<T>, by: (item: T, index: number) => V): V;
export function max<T>(items: Iterable<T>, second?: unknown, third?: unknown): unknown {
  return extremeNumber('max', 1, items, second, third);
}

/**
 * The first item with the least key. With no items it throws, unless it is given a `default`.
 * @example
 * minBy(['ab', 'c', 'd'], (word) => word.length); // 'c'
 * minBy(targets, ({ health, y, x }) => [health, y, x], { default: undefined });
 */
export function minBy<T, D>(items: Iterable<T>, by: By<T, SortKey>, options: Fallback<D>): T | D;
export function minBy<T>(items: Iterable<T>, by: (item: T, index: number) => SortKey): T;
export function minBy<T>(items: Iterable<T>, by: By<T, SortKey>, options?: unknown): unknown {
  return extremeItem('minBy', -1, items, by, options);
}

/**
 * The first item with the greatest key. With no items it throws, unless it is given a `default`.
 * @example
 * maxBy(['ab', 'c', 'de'], (word) => word.length); // 'ab'
 */
export function maxBy<T, D>(items: Iterable<T>, by: By<T, SortKey>, options: Fallback<D>): T | D;
export function maxBy<T>(items: Iterable<T>, by: (item: T, index: number) => SortKey): T;
export function maxBy<T>(items: Iterable<T>, by: By<T, SortKey>, options?: unknown): unknown {
  return extremeItem('maxBy', 1, items, by, options);
}

/**
 * A new array in rising order of the items, or of their keys. Ties keep their order, and `by` runs once an item.
 * @example
 * sortBy([10, 9, 2]); // [2, 9, 10]
 * sortBy(['c', 'ab'], (word) => -word.length); // ['ab', 'c']
 * sortBy(units, ({ x, y }) => [y, x]); // in reading order
 */
export function sortBy<T extends SortKey>(items: Iterable<T>): T[];
export function sortBy<T>(items: Iterable<T>, by: (item: T, index: number) => SortKey): T[];
export function sortBy<T>(items: Iterable<T>, second?: By<T, SortKey>, third?: unknown): T[] {
  const list = indexed('sortBy', items);
  const by = optionalBy('sortBy', items, second, third);
  if (third !== undefined && !isCallback(items, second, third)) {
    refuse(
      'sortBy',
      'nothing after its key',
      third,
      'Negate a key to turn it round, and return [a, b] for two',
    );
  }
  const keys = keysOf('sortBy', list, by);
  if (!by && keys.every((key) => typeof key === 'number')) {
    // A typed array sorts natively, with no call for each comparison.
    const sorted = new Float64Array(keys).sort();
    return keys.map((_, i) => sorted[i] as T);
  }
  return orderOf(keys).map((i) => list[i]!);
}

/**
 * The `n` greatest items, the greatest first, or all of them if there are fewer. Ties keep their order.
 * @example
 * topN([5, 1, 9, 7], 2); // [9, 7]
 */
export function topN<T extends SortKey>(items: Iterable<T>, n: number): T[];
export function topN<T>(items: Iterable<T>, n: number, by: (item: T, index: number) => SortKey): T[];
export function topN<T>(items: Iterable<T>, n: number, by?: By<T, SortKey>): T[] {
  const list = indexed('topN', items);
  checkLength('the number of items', n);
  if (by !== undefined) checkFunction('topN', by, 'a function after its number');
  if (n === 0) return [];
  const keys = keysOf('topN', list, by);
  const keepBest = (order: number[]): number[] =>
    order.sort((a, b) => compare(keys[b]!, keys[a]!)).slice(0, n);

  // Cutting back to n whenever 2n have gathered takes O(log n) an item, and most never pass the bar.
  let best: number[] = [];
  let bar: SortKey | undefined;
  for (let i = 0; i < keys.length; i++) {
    if (bar !== undefined && compare(keys[i]!, bar) <= 0) continue;
    if (best.push(i) < 2 * n) continue;
    best = keepBest(best);
    bar = keys[best[n - 1]!];
  }
  return keepBest(best).map((i) => list[i]!);
}

function extremeNumber<T>(
  name: string,
  sign: number,
  items: Iterable<T>,
  second: unknown,
  third: unknown,
): unknown {
  const list = indexed(name, items);
  const by = typeof second === 'function' ? (second as By<T, SortKey>) : undefined;
  const options =
    by || second === undefined ? third : isIndex(name, items, second, third) ? undefined : second;
  if (options !== undefined) checkOptions(name, options, ['default']);
  if (list.length === 0) return fallback(name, options);
  const { key } = extreme(name, sign, list, by);
  // As text, 10 would come before 9.
  if (typeof key === 'string')
    throw new TypeError(`${name} was given text. Convert it to numbers first, or use ${name}By`);
  if (Array.isArray(key) || typeof key === 'boolean') {
    throw new TypeError(
      `${name} takes numbers, but one is ${describe(key)}. Use ${name}By, or a map's values()`,
    );
  }
  return key;
}

function extremeItem<T>(
  name: string,
  sign: number,
  items: Iterable<T>,
  by: By<T, SortKey>,
  options: unknown,
): unknown {
  const list = indexed(name, items);
  if (by !== undefined)
    checkFunction(name, by, 'a function after its list', `Write ${name}(items, (item) => …)`);
  if (options !== undefined) checkOptions(name, options, ['default']);
  return list.length === 0 ? fallback(name, options) : extreme(name, sign, list, by).item;
}

function extreme<T>(
  name: string,
  sign: number,
  list: ArrayLike<T>,
  by: By<T, SortKey> | undefined,
): { item: T; key: SortKey } {
  checkIsKey(name, list, by);
  let at = 0;
  let best = keyAt(list, 0, by);
  for (let i = 1; i < list.length; i++) {
    const key = keyAt(list, i, by);
    const order = typeof key === 'number' && typeof best === 'number' ? key - best : compare(key, best);
    if (sign * order > 0) {
      best = key;
      at = i;
    }
  }
  return { item: list[at]!, key: best };
}

function fallback(name: string, options: unknown): unknown {
  if (isObject(options) && 'default' in options) return options.default;
  throw new RangeError(
    `${name} was given no items. Check for an empty list first, or give it { default: … }`,
  );
}

function keysOf<T>(name: string, list: ArrayLike<T>, by: By<T, SortKey> | undefined): SortKey[] {
  checkIsKey(name, list, by);
  const keys: SortKey[] = [];
  for (let i = 0; i < list.length; i++) keys.push(keyAt(list, i, by));
  return keys;
}
