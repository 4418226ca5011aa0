import { isIndex, refuseExtra } from '../checks.js';
import { listOf } from '../collections/indexed.js';
import { checkLength } from '../collections/length.js';
import type { Tuple } from '../collections/tuple.js';
import { Sequence } from './sequence.js';

/**
 * Each item with every later one.
 * @example
 * [...pairs('abc')]; // [['a', 'b'], ['a', 'c'], ['b', 'c']]
 */
export function pairs<T>(items: Iterable<T>): Sequence<[T, T]>;
export function pairs<T>(items: Iterable<T>, extra?: unknown, list?: unknown): Sequence<[T, T]> {
  if (extra !== undefined && !isIndex('pairs', items, extra, list))
    refuseExtra('pairs', 'For one item from each of two lists, use cartesian');
  return new Sequence(pairsOf(listOf('pairs', items)));
}

function* pairsOf<T>(list: T[]): IterableIterator<[T, T]> {
  for (let i = 0; i < list.length; i++) {
    for (let j = i + 1; j < list.length; j++) yield [list[i]!, list[j]!];
  }
}

/**
 * Every choice of `k` items, each in the list's order. Equal items count as different ones.
 * @example
 * [...combinations([1, 2, 3], 2)]; // [[1, 2], [1, 3], [2, 3]]
 */
export function combinations<T, K extends number>(items: Iterable<T>, k: K): Sequence<Tuple<T, K>>;
export function combinations<T>(items: Iterable<T>, k: number): Sequence<T[]> {
  checkLength('the number to choose', k);
  return new Sequence(choicesOf(listOf('combinations', items), k));
}

function* choicesOf<T>(list: T[], k: number): IterableIterator<T[]> {
  const spare = list.length - k;
  if (spare < 0) return;
  const chosen = list.slice(0, k);
  const places = chosen.map((_, i) => i);
  for (;;) {
    yield chosen.slice();
    let i = k - 1;
    while (i >= 0 && places[i] === i + spare) i--;
    if (i < 0) return;
    for (let place = places[i]! + 1; i < k; i++, place++) {
      places[i] = place;
      chosen[i] = list[place]!;
    }
  }
}

/**
 * Every choice of any number of items, the smallest first.
 * @example
 * [...subsets([1, 2])]; // [[], [1], [2], [1, 2]]
 */
export function subsets<T>(items: Iterable<T>): Sequence<T[]>;
export function subsets<T>(items: Iterable<T>, extra?: unknown, list?: unknown): Sequence<T[]> {
  if (extra !== undefined && !isIndex('subsets', items, extra, list))
    refuseExtra('subsets', 'For subsets of one size, use combinations');
  return new Sequence(subsetsOf(listOf('subsets', items)));
}

function* subsetsOf<T>(list: T[]): IterableIterator<T[]> {
  for (let k = 0; k <= list.length; k++) yield* choicesOf(list, k);
}
