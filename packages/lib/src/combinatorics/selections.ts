import { checkLength } from '../collections/length.js';
import type { Tuple } from '../collections/tuple.js';

/**
 * Each item with every later one.
 * @example
 * [...pairs('abc')]; // [['a', 'b'], ['a', 'c'], ['b', 'c']]
 */
export function* pairs<T>(items: Iterable<T>): IterableIterator<[T, T]> {
  const list = Array.from(items);
  for (let i = 0; i < list.length; i++) {
    for (let j = i + 1; j < list.length; j++) yield [list[i]!, list[j]!];
  }
}

/**
 * Every choice of `k` items, each in the list's order. Equal items count as different ones.
 * @example
 * [...combinations([1, 2, 3], 2)]; // [[1, 2], [1, 3], [2, 3]]
 */
export function combinations<T, K extends number>(items: Iterable<T>, k: K): IterableIterator<Tuple<T, K>>;
export function* combinations<T>(items: Iterable<T>, k: number): IterableIterator<T[]> {
  checkLength('the number to choose', k);
  const list = Array.from(items);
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
export function* subsets<T>(items: Iterable<T>): IterableIterator<T[]> {
  const list = Array.from(items);
  for (let k = 0; k <= list.length; k++) yield* combinations(list, k);
}
