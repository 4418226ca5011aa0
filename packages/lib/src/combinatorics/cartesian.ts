import { listOf } from '../collections/indexed.js';
import { checkLength } from '../collections/length.js';
import { times } from '../collections/range.js';
import type { Tuple } from '../collections/tuple.js';
import { Sequence } from './sequence.js';

/**
 * Every way to take one item from each list. The last list changes fastest.
 * @example
 * [...cartesian([1, 2], 'ab')]; // [[1, 'a'], [1, 'b'], [2, 'a'], [2, 'b']]
 */
export function cartesian<T extends unknown[]>(...lists: { [I in keyof T]: Iterable<T[I]> }): Sequence<T> {
  return new Sequence(odometer(lists.map((list) => listOf('cartesian', list)))) as Sequence<T>;
}

/**
 * Every sequence of `length` items, in which an item may come again.
 * @example
 * [...sequences('+*', 2)]; // [['+', '+'], ['+', '*'], ['*', '+'], ['*', '*']]
 */
export function sequences<T, N extends number>(items: Iterable<T>, length: N): Sequence<Tuple<T, N>>;
export function sequences<T>(items: Iterable<T>, length: number): Sequence<T[]> {
  checkLength("a sequence's length", length);
  const list = listOf('sequences', items);
  return new Sequence(odometer(times(length, () => list)));
}

function* odometer<T>(wheels: readonly T[][]): IterableIterator<T[]> {
  if (wheels.some((wheel) => wheel.length === 0)) return;
  const places = wheels.map(() => 0);
  const shown = wheels.map((wheel) => wheel[0]!);
  for (;;) {
    yield shown.slice();
    let i = wheels.length - 1;
    for (; i >= 0 && places[i] === wheels[i]!.length - 1; i--) {
      places[i] = 0;
      shown[i] = wheels[i]![0]!;
    }
    if (i < 0) return;
    shown[i] = wheels[i]![++places[i]!]!;
  }
}
