import { checkExtra, checkIterable, checkNumber, describe } from '../checks.js';

const ONE_ITEM = 'It takes one item, which may be an array';

/**
 * A queue that grows and shrinks at both ends in constant time, and turns like a circle.
 * @example
 * const circle = new Deque([1, 2, 3]);
 * circle.rotate(1); // 3, 1, 2
 * circle.shift(); // 3
 */
export class Deque<T> implements Iterable<T> {
  /** Its length is a power of two, so that a mask wraps an index. */
  #ring = new Array<T>(16);
  #head = 0;
  #size = 0;

  constructor(items: Iterable<T> = []) {
    checkIterable('Deque', items);
    for (const item of items) this.push(item);
  }

  /** How many items it holds. */
  get size(): number {
    return this.#size;
  }

  /** Adds an item at the back. */
  push(item: T): void;
  push(item: T, extra?: unknown, list?: unknown): void {
    if (extra !== undefined) checkExtra("a Deque's push", item, extra, list, ONE_ITEM);
    if (this.#size === this.#ring.length) this.#grow();
    this.#ring[this.#slot(this.#size++)] = item;
  }

  /** Adds an item at the front. */
  unshift(item: T): void;
  unshift(item: T, extra?: unknown, list?: unknown): void {
    if (extra !== undefined) checkExtra("a Deque's unshift", item, extra, list, ONE_ITEM);
    if (this.#size === this.#ring.length) this.#grow();
    this.#head = this.#slot(-1);
    this.#ring[this.#head] = item;
    this.#size++;
  }

  /** Removes the item at the back. */
  pop(): T | undefined {
    return this.#size === 0 ? undefined : this.#ring[this.#slot(--this.#size)];
  }

  /** Removes the item at the front. */
  shift(): T | undefined {
    if (this.#size === 0) return undefined;
    const item = this.#ring[this.#head];
    this.#head = this.#slot(1);
    this.#size--;
    return item;
  }

  /** The item at an index from the front, or from the back if it is negative. */
  at(index: number): T | undefined {
    checkNumber("a Deque's at", index);
    const offset = index < 0 ? index + this.#size : index;
    if (!Number.isInteger(offset) || offset < 0 || offset >= this.#size) return undefined;
    return this.#ring[this.#slot(offset)];
  }

  /** Moves that many items from the back to the front, or from the front to the back if it is negative. */
  rotate(steps: number): void {
    if (!Number.isSafeInteger(steps))
      throw new RangeError(
        `cannot rotate by ${typeof steps === 'number' ? steps : describe(steps)}. Give a whole number`,
      );
    const size = this.#size;
    if (size === 0) return;
    let left = Math.abs(steps) < size ? steps : steps % size;
    if (2 * Math.abs(left) > size) left -= Math.sign(left) * size;

    const ring = this.#ring;
    const mask = ring.length - 1;
    let head = this.#head;
    for (; left > 0; left--) {
      head = (head - 1) & mask;
      ring[head] = ring[(head + size) & mask]!;
    }
    for (; left < 0; left++) {
      ring[(head + size) & mask] = ring[head]!;
      head = (head + 1) & mask;
    }
    this.#head = head;
  }

  /** The items from front to back. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let i = 0; i < this.#size; i++) yield this.#ring[this.#slot(i)]!;
  }

  /** Makes `JSON.stringify`, which people use as a key, show what it holds. @internal */
  toJSON(): unknown {
    return [...this];
  }

  /** Makes `console.log` show the items. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return [...this];
  }

  #slot(offset: number): number {
    return (this.#head + offset) & (this.#ring.length - 1);
  }

  #grow(): void {
    const ring = new Array<T>(2 * this.#size);
    for (let i = 0; i < this.#size; i++) ring[i] = this.#ring[this.#slot(i)]!;
    this.#ring = ring;
    this.#head = 0;
  }
}
