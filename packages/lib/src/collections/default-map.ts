import { checkFunction } from '../checks.js';
import { KeyedMap } from '../keys/keyed-map.js';

/**
 * A map that makes and keeps a value for a missing key when it is read. Tuples and points are keys by value, and
 * other objects by identity.
 * @example
 * const children = new DefaultMap<string, string[]>(() => []);
 * children.get('root').push('leaf');
 */
export class DefaultMap<K, V> extends KeyedMap<K, V> {
  readonly #create: (key: K) => V;

  constructor(create: (key: K) => V, entries?: Iterable<readonly [K, V]>) {
    super('DefaultMap', entries);
    checkFunction('DefaultMap', create, 'a function that makes a value', 'Write new DefaultMap(() => 0)');
    this.#create = create;
  }

  /** The key's value, made now if it has none. Use `has` to look without adding. */
  override get(key: K): V {
    const known = super.get(key);
    if (known !== undefined || this.has(key)) return known as V;
    const value = this.#create(key);
    this.set(key, value);
    return value;
  }
}
