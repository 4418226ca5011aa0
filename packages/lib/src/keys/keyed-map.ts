import { checkEntry, checkIterable } from '../checks.js';
import { Keys } from './keys.js';

/** A `Map` in which tuples and points are keys by value. Any other object is a key by identity, as in a `Map`. */
export class KeyedMap<K, V> extends Map<K, V> {
  readonly #keys = new Keys<K>();
  readonly #holds = (key: K): boolean => super.has(key);

  /** @internal */
  constructor(name: string, entries?: Iterable<readonly [K, V]> | null) {
    super();
    if (entries === undefined || entries === null) return;
    checkIterable(name, entries, 'a list of [key, value]');
    for (const entry of entries) {
      checkEntry(name, entry);
      this.set(entry[0], entry[1]);
    }
  }

  /** The key's value, or `undefined` if it has none. */
  override get(key: K): V | undefined {
    return super.get(this.#keys.find(key));
  }

  /** Whether the key has a value. */
  override has(key: K): boolean {
    return super.has(this.#keys.find(key));
  }

  /** Gives the key a value. */
  override set(key: K, value: V): this {
    return super.set(this.#keys.add(key, this.#holds), value);
  }

  /** Removes the key, and says whether it was there. */
  override delete(key: K): boolean {
    return super.delete(this.#keys.delete(key));
  }

  /** Removes every key. */
  override clear(): void {
    this.#keys.clear();
    super.clear();
  }

  /** The key's value, which is set to `value` first if it has none. */
  getOrInsert(key: K, value: V): V {
    return this.getOrInsertComputed(key, () => value);
  }

  /** The key's value, which `create` makes first if it has none. */
  getOrInsertComputed(key: K, create: (key: K) => V): V {
    if (!this.has(key)) this.set(key, create(key));
    return this.get(key) as V;
  }
}
