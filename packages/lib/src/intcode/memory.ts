import type { Integer } from '@adventkit/core';

/** The array grows no further than this, so one write to a far address leaves a machine cheap to copy. */
export const NEAR: number = 2 ** 18;

/** Room for a stack after the program, which saves most copies from growing. */
const SPARE = 64;

/** A word at every address from 0, of any size. Addresses and values must be narrowed. */
export class Memory {
  /**
   * The low addresses. NaN stands for a bigint, so that arithmetic on it cannot pass for exact. A plain array is
   * much cheaper to copy than a typed one, whose bytes lie outside the heap.
   */
  readonly words: number[];
  /** The bigints and the far addresses. Most programs have neither. */
  #others: Map<Integer, Integer> | undefined;

  private constructor(words: number[], others?: Map<Integer, Integer>) {
    this.words = words;
    this.#others = others;
  }

  static of(program: readonly Integer[]): Memory {
    // Starting with a float makes every machine's array one kind to the engine, which keeps the hot loop fast.
    const words = [NaN];
    words[0] = 0;
    while (words.length < program.length + SPARE) words.push(0);
    const memory = new Memory(words);
    program.forEach((word, address) => memory.write(address, word));
    return memory;
  }

  copy(): Memory {
    return new Memory(this.words.slice(), this.#others && new Map(this.#others));
  }

  read(address: Integer): Integer {
    const word = typeof address === 'number' && address < this.words.length ? this.words[address]! : NaN;
    return Number.isNaN(word) ? (this.#others?.get(address) ?? 0) : word;
  }

  write(address: Integer, value: Integer): void {
    if (typeof address === 'number' && address < Math.max(NEAR, this.words.length)) {
      if (address >= this.words.length) this.#growPast(address);
      this.words[address] = typeof value === 'number' ? value : NaN;
      if (typeof value === 'number') return;
    }
    (this.#others ??= new Map()).set(address, value);
  }

  #growPast(address: number): void {
    const length = Math.min(address + SPARE, NEAR);
    while (this.words.length < length) this.words.push(0);
  }
}
