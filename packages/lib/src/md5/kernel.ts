import { instantiate, type Code, type Exports } from './assembly.js';
import { HEX, INITIAL, LANES, RESULT, RUN, SPELLINGS } from './layout.js';
import { pad } from './padding.js';

const INITIAL_STATE = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];
const DIGEST_BYTES = 16;

/** Where the last digits of a number go in the loaded message. They touch two rows at most. */
export interface Gap {
  readonly row: number;
  /** How many bits into that row's word they start. */
  readonly shift: number;
  /** How many bits of a spelling are leading zeros to leave out. */
  readonly unused: number;
  /** The two rows' words without the digits. */
  readonly upper: number;
  readonly lower: number;
  /** Whether the message runs into a second block. */
  readonly spills: boolean;
}

let own: Kernel | undefined;

/**
 * Hashes a block of every lane at a time. A block has a call of its own, because V8 swaps its first, slow
 * WebAssembly for optimised code only between calls.
 */
export class Kernel {
  /** The memory, as `layout.ts` divides it. */
  readonly words: Int32Array;
  readonly #exports: Exports;
  #hasSpellings = false;

  private constructor(code: Code) {
    this.#exports = instantiate(code);
    this.words = new Int32Array(this.#exports.memory.buffer);
    INITIAL_STATE.forEach((word, row) => this.#fillRow(INITIAL, row, word));
    const hex = new Uint8Array(64);
    pad(hex, 0, 2 * DIGEST_BYTES);
    this.broadcast(HEX, hex);
  }

  /** This thread's kernel. Its users never pause, and leave nothing in it that the next one reads. */
  static of(code: Code): Kernel {
    return (own ??= new Kernel(code));
  }

  /** Puts the same bytes in every lane. */
  broadcast(area: number, bytes: Uint8Array): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let row = 0; row < bytes.length / 4; row++) this.#fillRow(area, row, view.getInt32(4 * row, true));
  }

  /** Hashes the block in one area on from the state in another, into `RESULT`. */
  compress(block: number, from: number): void {
    this.#exports.compress(4 * block, 4 * from);
  }

  /** Replaces each digest with the digest of its hex, so many times. */
  rehash(times: number): void {
    for (let left = times; left > 0; left -= RUN) this.#exports.rehash(Math.min(left, RUN));
  }

  /**
   * Hashes the loaded message on from `SAVED` with each number from `from` in its gap, a number to a lane. It stops
   * when a digest's first word has no bit of the mask, or at `to`, and gives the number in the first lane.
   */
  count(from: number, to: number, mask: number, { row, shift, unused, upper, lower, spills }: Gap): number {
    if (!this.#hasSpellings) this.#spell();
    return this.#exports.count(from, to, mask, 4 * row, shift, unused, upper, lower, Number(spills));
  }

  /** Copies a lane's digest to a place in a list from `digestList`. */
  copyDigest(lane: number, list: Int32Array, place: number): void {
    for (let row = 0; row < 4; row++) list[4 * place + row] = this.words[RESULT + row * LANES + lane]!;
  }

  #spell(): void {
    const spelt = this.words.subarray(SPELLINGS).fill(0x30303030);
    // A number is spelt as its tenth is, moved along by one digit.
    for (let n = 1; n < RUN; n++) spelt[n] = (spelt[(n / 10) | 0]! >> 8) | ((0x30 + (n % 10)) << 24);
    this.#hasSpellings = true;
  }

  #fillRow(area: number, row: number, word: number): void {
    this.words.fill(word, area + row * LANES, area + (row + 1) * LANES);
  }
}

/** Room for so many digests. */
export function digestList(count: number): Int32Array {
  return new Int32Array(4 * count);
}
