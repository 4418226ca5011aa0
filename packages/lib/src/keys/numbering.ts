import { checkFunction } from '../checks.js';
import { checkTextKey, keyOf } from './key-of.js';
import { isPrimitive, ValueTable } from './value-table.js';

/** Gives equal values one number, from 0 in the order in which they are met. */
export class Numbering<Value> {
  /** The first value that was given each number. */
  readonly values: Value[] = [];
  readonly #ids = new Map<unknown, number>();
  /** The keys that are short names, by their codes, which a `Map` finds much faster than new strings. */
  readonly #names = new Map<unknown, number>();
  /** The keys that are arrays or objects, and the number that each has here. */
  #table: ValueTable | undefined;
  readonly #tableIds: number[] = [];
  readonly #key: ((value: Value) => unknown) | undefined;

  constructor(key?: (value: Value) => unknown) {
    if (key !== undefined) checkFunction('`key`', key);
    this.#key = key;
  }

  /** A value's number, which is a new one if the value is. */
  add(value: Value): number {
    const key = keyOf(value, this.#key);
    if (!isPrimitive(key)) {
      const place = (this.#table ??= new ValueTable()).add(key);
      if (place === this.#tableIds.length) this.#tableIds.push(this.values.push(value) - 1);
      return this.#tableIds[place]!;
    }
    const name = shortName(key);
    const ids = name === undefined ? this.#ids : this.#names;
    let id = ids.get(name ?? key);
    if (id === undefined) {
      if (typeof key === 'string' && key !== value) checkTextKey(key, value);
      ids.set(name ?? key, (id = this.values.push(value) - 1));
    }
    return id;
  }

  /** A value's number, or -1. */
  find(value: Value): number {
    const key = keyOf(value, this.#key);
    if (!isPrimitive(key)) {
      const place = (this.#table ??= new ValueTable()).find(key);
      return place < 0 ? -1 : this.#tableIds[place]!;
    }
    const name = shortName(key);
    return (name === undefined ? this.#ids.get(key) : this.#names.get(name)) ?? -1;
  }
}

/** A small integer that no other string gives, for one of up to four ASCII characters. */
function shortName(key: unknown): number | undefined {
  if (typeof key !== 'string' || key.length > 4) return undefined;
  let name = 1;
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at);
    if (code > 127) return undefined;
    name = (name << 7) | code;
  }
  return name;
}
