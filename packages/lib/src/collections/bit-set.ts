import { describe, refuse } from '../checks.js';
import { checkLength } from './length.js';

/**
 * A set of whole numbers from 0 to 2^32 - 1, at one bit for each number up to the largest. It grows as needed.
 * @example
 * const seen = new BitSet();
 * seen.add(70); // true
 * seen.add(70); // false
 */
export class BitSet implements Iterable<number> {
  #words: Int32Array;
  #size = 0;

  /** Makes room at once for the numbers below `capacity`. */
  constructor(capacity = 0) {
    checkLength('the capacity', capacity);
    this.#words = new Int32Array(Math.ceil(capacity / 32));
  }

  /** How many numbers it holds. */
  get size(): number {
    return this.#size;
  }

  /** Whether it holds the number. */
  has(value: number): boolean {
    if (typeof value !== 'number') refuse("a BitSet's has", 'a number', value);
    const at = value >>> 5;
    return value >>> 0 === value && at < this.#words.length && (this.#words[at]! & (1 << value)) !== 0;
  }

  /** Adds the number, and says whether it was new. */
  add(value: number): boolean {
    if (typeof value !== 'number' || value >>> 0 !== value) {
      throw new RangeError(
        `a BitSet holds whole numbers from 0 to 2^32 - 1. Use a Set for ${typeof value === 'number' ? value : describe(value)}`,
      );
    }
    const at = value >>> 5;
    if (at >= this.#words.length) this.#grow(at + 1);
    const word = this.#words[at]!;
    if (word & (1 << value)) return false;
    this.#words[at] = word | (1 << value);
    this.#size++;
    return true;
  }

  /** Removes the number, and says whether it was there. */
  delete(value: number): boolean {
    if (!this.has(value)) return false;
    this.#words[value >>> 5]! ^= 1 << value;
    this.#size--;
    return true;
  }

  /** Removes every number, and keeps the room. */
  clear(): void {
    this.#words.fill(0);
    this.#size = 0;
  }

  /** The numbers in rising order. */
  *[Symbol.iterator](): IterableIterator<number> {
    for (let at = 0; at < this.#words.length; at++) {
      for (let word = this.#words[at]!; word !== 0; word &= word - 1) {
        yield 32 * at + 31 - Math.clz32(word & -word);
      }
    }
  }

  /** Makes `JSON.stringify`, which people use as a key, show what it holds. @internal */
  toJSON(): unknown {
    return [...this];
  }

  /** Makes `console.log` show the numbers. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Set(this);
  }

  #grow(needed: number): void {
    const words = new Int32Array(Math.max(needed, 2 * this.#words.length));
    words.set(this.#words);
    this.#words = words;
  }
}
