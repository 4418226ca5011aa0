import { keyOf } from './value-key.js';

/** Gives equal values one number, from 0 in the order in which they are met. */
export class Numbering<Value> {
  /** The first value that was given each number. */
  readonly values: Value[] = [];
  readonly #ids = new Map<unknown, number>();
  readonly #key: ((value: Value) => unknown) | undefined;

  constructor(key?: (value: Value) => unknown) {
    this.#key = key;
  }

  /** A value's number, which is a new one if the value is. */
  add(value: Value): number {
    const key = keyOf(value, this.#key);
    let id = this.#ids.get(key);
    if (id === undefined) this.#ids.set(key, (id = this.values.push(value) - 1));
    return id;
  }

  /** A value's number, or -1. */
  find(value: Value): number {
    return this.#ids.get(keyOf(value, this.#key)) ?? -1;
  }
}
