import { checkFunction, checkIterable } from '../checks.js';
import { checkLength } from '../collections/length.js';

type Visit<T, Result> = (item: T, index: number) => Result;

/**
 * Items that are made one at a time, as they are asked for, with the methods of an array. It can be gone through
 * once: `toArray` keeps the items.
 * @example
 * pairs(entries).filter(([a, b]) => a + b === 2020).map(([a, b]) => a * b).toArray();
 */
export class Sequence<T> implements IterableIterator<T> {
  readonly #source: Iterator<T>;
  #isSpent = false;

  /** @internal */
  constructor(source: Iterator<T>) {
    this.#source = source;
  }

  /** Makes the next item. */
  next(): IteratorResult<T> {
    const result = this.#source.next();
    if (result.done === true) this.#isSpent = true;
    return result;
  }

  /** Ends the sequence, as leaving a loop does. */
  return(value?: unknown): IteratorResult<T> {
    this.#isSpent = true;
    return this.#source.return?.(value) ?? { done: true, value };
  }

  /** Ends the sequence with an error. */
  throw(error?: unknown): IteratorResult<T> {
    this.return();
    throw error;
  }

  /** Throws if the sequence has ended, since a second loop would silently find nothing. */
  [Symbol.iterator](): this {
    if (this.#isSpent)
      throw new TypeError('this sequence was gone through already. Keep its items with toArray()');
    return this;
  }

  /** Without this, an array's habit would give `undefined`. @internal */
  get length(): never {
    throw new TypeError('a lazy sequence has no length. Write count(items, test), or items.toArray().length');
  }

  /** A sequence of what a function makes of each item. */
  map<U>(change: Visit<T, U>): Sequence<U> {
    checkFunction('map', change);
    return this.#through(function* (items) {
      let index = 0;
      for (const item of items) yield change(item, index++);
    });
  }

  /** A sequence of the items that pass a test. */
  filter<U extends T>(test: (item: T, index: number) => item is U): Sequence<U>;
  filter(test: Visit<T, unknown>): Sequence<T>;
  filter(test: Visit<T, unknown>): Sequence<T> {
    checkFunction('filter', test);
    return this.#through(function* (items) {
      let index = 0;
      for (const item of items) if (test(item, index++)) yield item;
    });
  }

  /** A sequence of the items of each list that a function makes. */
  flatMap<U>(change: Visit<T, Iterable<U>>): Sequence<U> {
    checkFunction('flatMap', change);
    return this.map(change).#through(function* (lists) {
      for (const list of lists) {
        checkIterable('flatMap', list, 'a list from its function');
        yield* list;
      }
    });
  }

  /** A sequence of the first `n` items. */
  take(n: number): Sequence<T> {
    if (n !== Infinity) checkLength('the number of items', n);
    return this.#through(function* (items) {
      let left = n;
      if (left === 0) return;
      for (const item of items) {
        yield item;
        if (--left === 0) return;
      }
    });
  }

  /** A sequence of the items after the first `n`. */
  drop(n: number): Sequence<T> {
    checkLength('the number of items', n);
    return this.filter((_, index) => index >= n);
  }

  /** The first item that passes a test, or `undefined`. No later one is made. */
  find(test: Visit<T, unknown>): T | undefined {
    for (const item of this.filter(test)) return item;
    return undefined;
  }

  /** Whether any item passes a test. */
  some(test: Visit<T, unknown>): boolean {
    return this.filter(test).take(1).toArray().length > 0;
  }

  /** Whether every item passes a test. */
  every(test: Visit<T, unknown>): boolean {
    return !this.map(test).some((result) => !result);
  }

  /** Calls a function with each item. */
  forEach(visit: Visit<T, void>): void {
    let index = 0;
    for (const item of this) visit(item, index++);
  }

  /** Folds the items into one value, as an array's `reduce` does. */
  reduce(fold: (total: T, item: T, index: number) => T): T;
  reduce<U>(fold: (total: U, item: T, index: number) => U, start: U): U;
  reduce<U>(fold: (total: U, item: T, index: number) => U, ...start: U[]): U {
    let index = 0;
    for (const item of this) {
      start[0] = start.length === 0 ? (item as unknown as U) : fold(start[0] as U, item, index);
      index++;
    }
    if (start.length === 0)
      throw new TypeError('an empty sequence has nothing to reduce. Give a value to start from');
    return start[0] as U;
  }

  /** Every item, in an array. */
  toArray(): T[] {
    return [...this];
  }

  #through<U>(generate: (items: Iterable<T>) => Iterator<U>): Sequence<U> {
    return new Sequence(generate(this));
  }
}

/**
 * A sequence that is also typed as the generator that it stands in for.
 * @example
 * const routes: Generated<Point[]> = found.paths();
 */
export type Generated<T> = Sequence<T> & Generator<T, void>;
