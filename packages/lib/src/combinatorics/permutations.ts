import { isIndex, refuseExtra } from '../checks.js';
import { listOf } from '../collections/indexed.js';
import { Sequence } from './sequence.js';

/**
 * Every order of the items, in dictionary order of their places. Equal items count as different ones.
 * @example
 * [...permutations([1, 2, 3])]; // [[1, 2, 3], [1, 3, 2], [2, 1, 3], …]
 */
export function permutations<T>(items: Iterable<T>): Sequence<T[]>;
export function permutations<T>(items: Iterable<T>, extra?: unknown, list?: unknown): Sequence<T[]> {
  if (extra !== undefined && !isIndex('permutations', items, extra, list))
    refuseExtra('permutations', 'For orders of k items, write combinations(items, k).flatMap(permutations)');
  return new Sequence(ordersOf(listOf('permutations', items)));
}

function* ordersOf<T>(order: T[]): IterableIterator<T[]> {
  const places = order.map((_, i) => i);
  const last = order.length - 1;
  for (;;) {
    yield order.slice();
    // A falling tail is in its last order, so the place before it takes the next larger one from it.
    let pivot = last - 1;
    while (pivot >= 0 && places[pivot]! > places[pivot + 1]!) pivot--;
    if (pivot < 0) return;
    let larger = last;
    while (places[larger]! < places[pivot]!) larger--;
    swap(order, places, pivot, larger);
    for (let i = pivot + 1, j = last; i < j; i++, j--) swap(order, places, i, j);
  }
}

function swap<T>(order: T[], places: number[], i: number, j: number): void {
  const item = order[i]!;
  order[i] = order[j]!;
  order[j] = item;
  const place = places[i]!;
  places[i] = places[j]!;
  places[j] = place;
}
