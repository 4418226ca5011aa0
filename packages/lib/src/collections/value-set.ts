import { checkExtra, checkIterable } from '../checks.js';
import type { Sequence } from '../combinatorics/sequence.js';
import { ValueMap } from './value-map.js';

/**
 * A set whose members are compared by value: arrays, points and plain objects, nested to any depth. It keeps a copy
 * of each, so yours may change afterwards. An instance of a class is refused.
 * @example
 * const cubes = new ValueSet([[0, 1, 0, 0]]);
 * cubes.has([0, 1, 0, 0]); // true
 */
export class ValueSet<T> implements Iterable<T> {
  readonly #members = new ValueMap<T, true>();

  constructor(members: Iterable<T> = []) {
    checkIterable('ValueSet', members);
    for (const member of members) this.add(member);
  }

  /** How many values it holds. */
  get size(): number {
    return this.#members.size;
  }

  /** Whether it holds an equal value. */
  has(value: T): boolean;
  has(value: T, extra?: unknown, list?: unknown): boolean {
    if (extra !== undefined) checkExtra("a ValueSet's has", value, extra, list, IN_ONE_ARRAY);
    return this.#members.has(value);
  }

  /** Adds the value, unless it holds an equal one. */
  add(value: T): this;
  add(value: T, extra?: unknown, list?: unknown): this {
    if (extra !== undefined) checkExtra("a ValueSet's add", value, extra, list, IN_ONE_ARRAY);
    this.#members.set(value, true);
    return this;
  }

  /** Removes the value, and says whether it was there. */
  delete(value: T): boolean {
    return this.#members.delete(value);
  }

  /** Removes every value. */
  clear(): void {
    this.#members.clear();
  }

  /** The values, in the order in which they were added. A loop also meets those that are added while it runs. */
  values(): Sequence<T> {
    return this.#members.keys();
  }

  /** The same as `values`, as in a `Set`. */
  keys(): Sequence<T> {
    return this.values();
  }

  /** Calls a function with each value. */
  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  /** The same as `values`. */
  [Symbol.iterator](): IterableIterator<T> {
    return this.values();
  }

  /** Makes `console.log` show the values. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Set(this);
  }

  /** Makes `JSON.stringify` show the values. @internal */
  toJSON(): unknown {
    return [...this];
  }

  /** A new set of the values that are in either. */
  union(other: Iterable<T>): ValueSet<T> {
    return new ValueSet([...this, ...setOf(other)]);
  }

  /** A new set of the values that are in both. */
  intersection(other: Iterable<T>): ValueSet<T> {
    const others = setOf(other);
    return new ValueSet([...this].filter((value) => others.has(value)));
  }

  /** A new set of the values that are not in the other. */
  difference(other: Iterable<T>): ValueSet<T> {
    const others = setOf(other);
    return new ValueSet([...this].filter((value) => !others.has(value)));
  }
}

const IN_ONE_ARRAY = 'Put the parts of one value in an array, as in [x, y]';

function setOf<T>(members: Iterable<T>): ValueSet<T> {
  checkIterable('a ValueSet', members);
  return members instanceof ValueSet ? (members as ValueSet<T>) : new ValueSet(members);
}
