import { checkEntry, checkExtra, checkIterable, isObject } from '../checks.js';
import { Sequence } from '../combinatorics/sequence.js';
import { isList, ValueTable } from '../keys/value-table.js';
import { ALL_DIRECTIONS } from '../points/directions.js';
import type { Point } from '../points/point.js';

const ADVICE = 'Use a number, a string or an array that stands for it, or a Map or a Set to go by identity';
const IN_ONE_ARRAY = 'Put the parts of one key in an array, as in [x, y]';

/** In place of the value of a key that was deleted. */
const DELETED = {};
/** In place of a key that the table can make again, so that a tuple costs no allocation. */
const IN_TABLE = {};

/** The entries by their numbers in a table. When half are deleted, the rest move to a `next` one. */
interface Store {
  readonly table: ValueTable;
  /** It ends after the last key that is not `IN_TABLE`. */
  readonly keys: unknown[];
  readonly values: unknown[];
  next: Store | undefined;
}

/**
 * A map whose keys are compared by value: arrays, points and plain objects, nested to any depth. It keeps a copy of
 * each key, so yours may change afterwards. An instance of a class is refused.
 * @example
 * const best = new ValueMap<[Point, number], number>();
 * best.set([point(1, 2), 0], 7);
 * best.get([point(1, 2), 0]); // 7
 */
export class ValueMap<K, V> implements Iterable<[K, V]> {
  #store = emptyStore();
  #size = 0;

  constructor(entries: Iterable<readonly [K, V]> = []) {
    checkIterable('ValueMap', entries, 'a list of [key, value]');
    for (const entry of entries) {
      checkEntry('ValueMap', entry);
      this.set(entry[0], entry[1]);
    }
  }

  /** How many keys it has. */
  get size(): number {
    return this.#size;
  }

  /** Whether the key has a value. */
  has(key: K): boolean;
  has(key: K, extra?: unknown, list?: unknown): boolean {
    if (extra !== undefined) checkExtra("a ValueMap's has", key, extra, list, IN_ONE_ARRAY);
    const { table, values } = this.#store;
    const id = table.find(key);
    return id >= 0 && (this.#size === values.length || values[id] !== DELETED);
  }

  /** The key's value, or `undefined` if it has none. */
  get(key: K): V | undefined;
  get(key: K, extra?: unknown, list?: unknown): V | undefined {
    if (extra !== undefined) checkExtra("a ValueMap's get", key, extra, list, IN_ONE_ARRAY);
    const { table, values } = this.#store;
    const id = table.find(key);
    return id < 0 || values[id] === DELETED ? undefined : (values[id] as V);
  }

  /** Gives the key a value. */
  set(key: K, value: V): this;
  set(key: K, value: V, extra?: unknown, list?: unknown): this {
    if (extra !== undefined) checkExtra("a ValueMap's set", value, extra, list, IN_ONE_ARRAY);
    const { table, keys, values } = this.#store;
    const id = table.add(key);
    if (id < values.length) {
      if (values[id] !== DELETED) {
        values[id] = value;
        return this;
      }
      table.renew(id);
    }
    if (!table.wasTuple) {
      while (keys.length < values.length) keys.push(IN_TABLE);
      keys.push(copyOf(key));
    }
    values.push(value);
    this.#size++;
    return this;
  }

  /** Removes the key, and says whether it was there. */
  delete(key: K): boolean {
    const { table, values } = this.#store;
    const id = table.find(key);
    if (id < 0 || values[id] === DELETED) return false;
    values[id] = DELETED;
    if (values.length > 2 * --this.#size + 64) this.#moveOn();
    return true;
  }

  /** Removes every key. */
  clear(): void {
    this.#store.values.fill(DELETED);
    this.#moveOn();
  }

  /** Each key with its value, in the order in which they were added. A loop also meets those that are added while it runs. */
  entries(): Sequence<[K, V]> {
    return new Sequence(this.#walk((store, id) => [keyIn(store, id) as K, store.values[id] as V]));
  }

  /** The keys, in the same order. */
  keys(): Sequence<K> {
    return new Sequence(this.#walk((store, id) => keyIn(store, id) as K));
  }

  /** The values, in the same order. */
  values(): Sequence<V> {
    return new Sequence(this.#walk((store, id) => store.values[id] as V));
  }

  /** Calls a function with each value and its key. */
  forEach(visit: (value: V, key: K) => void): void {
    for (const [key, value] of this) visit(value, key);
  }

  /** The same as `entries`. */
  [Symbol.iterator](): IterableIterator<[K, V]> {
    return this.entries();
  }

  /** Makes `console.log` show the entries. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Map(this);
  }

  /** Makes `JSON.stringify` show the entries. @internal */
  toJSON(): unknown {
    return [...this];
  }

  *#walk<T>(take: (store: Store, id: number) => T): IterableIterator<T> {
    let store = this.#store;
    for (let id = 0; ; id++) {
      // The entries that were passed, and not deleted, are the first ones of the next store.
      for (; store.next; store = store.next)
        id = store.values.slice(0, id).filter((value) => value !== DELETED).length;
      if (id >= store.values.length) return;
      if (store.values[id] !== DELETED) yield take(store, id);
    }
  }

  #moveOn(): void {
    const old = this.#store;
    this.#store = old.next = emptyStore();
    this.#size = 0;
    old.values.forEach((value, id) => {
      if (value !== DELETED) this.set(keyIn(old, id) as K, value as V);
    });
  }
}

function emptyStore(): Store {
  return { table: new ValueTable(ADVICE), keys: [], values: [], next: undefined };
}

/** A key that the caller is free to change. */
function keyIn({ table, keys }: Store, id: number): unknown {
  return id >= keys.length || keys[id] === IN_TABLE ? table.tupleOf(id) : copyOf(keys[id]);
}

/** A deep copy. The shared steps stay themselves, so that `DIRECTIONS.indexOf` still finds them. */
function copyOf(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (isList(value)) return value.map(copyOf);
  if (ALL_DIRECTIONS.includes(value as Point)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy) if (isObject(copy[name])) copy[name] = copyOf(copy[name]);
  return copy;
}
