import { instantiate, type Code, type Exports } from './assembly.js';
import { HEX, INITIAL, LANES, RESULT, SINES } from './layout.js';
import { pad } from './padding.js';

const INITIAL_STATE = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];
const DIGEST_BYTES = 16;

let own: Kernel | undefined;

/**
 * Hashes a block of every lane at a time. Each call is short, because V8 swaps its first, slow WebAssembly
 * for optimised code only between calls.
 */
export class Kernel {
  /** The memory, as `layout.ts` divides it. */
  readonly words: Int32Array;
  readonly #exports: Exports;

  private constructor(code: Code) {
    this.#exports = instantiate(code);
    this.words = new Int32Array(this.#exports.memory.buffer);
    INITIAL_STATE.forEach((word, row) => this.#fillRow(INITIAL, row, word));
    // Every product is far enough from a whole number that the sine's last bits cannot matter.
    for (let step = 0; step < 64; step++) this.words[SINES + step] = Math.abs(Math.sin(step + 1)) * 2 ** 32;
    const hex = Buffer.alloc(64);
    pad(hex, 0, 2 * DIGEST_BYTES);
    this.broadcast(HEX, hex);
  }

  /** This thread's kernel. Its users never pause, and leave nothing in it that the next one reads. */
  static of(code: Code): Kernel {
    return (own ??= new Kernel(code));
  }

  /** Puts the same bytes in every lane. */
  broadcast(area: number, bytes: Buffer): void {
    for (let row = 0; row < bytes.length / 4; row++) this.#fillRow(area, row, bytes.readInt32LE(4 * row));
  }

  /** Hashes the block in one area on from the state in another, into `RESULT`. */
  compress(block: number, from: number): void {
    this.#exports.compress(4 * block, 4 * from);
  }

  /** Replaces each digest with the digest of its hex, so many times. */
  rehash(times: number): void {
    for (let time = 0; time < times; time++) this.#exports.rehash();
  }

  /** Copies a lane's digest to a place in a list from `digestList`. */
  copyDigest(lane: number, list: Int32Array, place: number): void {
    for (let row = 0; row < 4; row++) list[4 * place + row] = this.words[RESULT + row * LANES + lane]!;
  }

  #fillRow(area: number, row: number, word: number): void {
    this.words.fill(word, area + row * LANES, area + (row + 1) * LANES);
  }
}

/** Room for so many digests. */
export function digestList(count: number): Int32Array {
  return new Int32Array(4 * count);
}

/** Each digest of a list in lower-case hex. */
export function hexOf(list: Int32Array): string[] {
  const hex = Buffer.from(list.buffer).toString('hex');
  const digests: string[] = [];
  for (let at = 0; at < hex.length; at += 2 * DIGEST_BYTES)
    digests.push(hex.slice(at, at + 2 * DIGEST_BYTES));
  return digests;
}
