import { checkIterable, isMap, refuse } from '../checks.js';
import { KeyedMap } from '../keys/keyed-map.js';
import { checkLength } from './length.js';
import { sum } from './totals.js';

/**
 * A map from each key to how often it occurs. Tuples and points are keys by value, and other objects by identity.
 * @example
 * const letters = new Counter('banana');
 * letters.get('z'); // 0
 * letters.mostCommon(2); // [['a', 3], ['n', 2]]
 */
export class Counter<K> extends KeyedMap<K, number> {
  /** Starts from the counts in a map, such as another counter. */
  constructor(counts: ReadonlyMap<K, number>);
  /** Counts each of the keys once. */
  constructor(keys?: Iterable<K>);
  constructor(keys: Iterable<K> | ReadonlyMap<K, number> = []) {
    super('Counter');
    checkIterable('Counter', keys);
    if (isMap(keys)) for (const [key, n] of keys as Map<K, number>) this.add(key, n);
    else for (const key of keys) this.add(key);
  }

  /** The sum of the counts. */
  get total(): number {
    return sum(this.values());
  }

  /** The key's count, which is 0 if it has not been seen. */
  override get(key: K): number {
    return super.get(key) ?? 0;
  }

  /** Adds to the key's count, and returns it. A key that comes to 0 is removed, so `size` counts those present. */
  add(key: K, n = 1): number {
    if (typeof n !== 'number') refuse("a Counter's add", 'a number after its key', n);
    const count = this.get(key) + n;
    if (!Number.isSafeInteger(count) || !Number.isSafeInteger(n)) {
      throw new RangeError(`a count of ${count} may be rounded. Keep bigints in a DefaultMap instead`);
    }
    if (count === 0) this.delete(key);
    else this.set(key, count);
    return count;
  }

  /** Up to `n` keys with their counts, the commonest first. Ties stay in the order in which they were added. */
  mostCommon(n: number = this.size): [key: K, count: number][] {
    checkLength('the number of keys', n);
    return [...this].sort((a, b) => b[1] - a[1]).slice(0, n);
  }
}
