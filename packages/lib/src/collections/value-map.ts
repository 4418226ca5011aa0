import { KeyedMap } from '../keys/keyed-map.js';

/**
 * A `Map` whose keys are compared by value: arrays, points and plain objects, nested to any depth. It keeps a copy of
 * each key, so yours may change afterwards. An instance of a class is refused.
 * @example
 * const best = new ValueMap<[Point, number], number>();
 * best.set([point(1, 2), 0], 7);
 * best.get([point(1, 2), 0]); // 7
 */
export class ValueMap<K, V> extends KeyedMap<K, V> {
  constructor(entries?: Iterable<readonly [K, V]>) {
    super('ValueMap', entries, true);
  }
}
