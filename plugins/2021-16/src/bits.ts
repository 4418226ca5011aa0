import type { Input } from '@adventkit/core';

/** A cursor over the bits of some hexadecimal digits. */
export class Bits {
  position = 0;
  readonly #hex: Input;
  readonly #nibbles: Uint8Array;

  constructor(hex: Input) {
    this.#hex = hex;
    // The code of a letter is above 64, and ends in its value less 9.
    this.#nibbles = hex.bytes.map((code) => (code & 15) + 9 * (code >> 6));
  }

  get left(): number {
    return 4 * this.#nibbles.length - this.position;
  }

  /** The next bits as a number, the highest first. */
  take(width: number): number {
    if (width > this.left) this.fail('the transmission ends inside a packet. Was the input cut short?');
    let value = 0;
    for (let at = this.position; at < this.position + width; at++) {
      value = 2 * value + ((this.#nibbles[at >> 2]! >> (3 - (at & 3))) & 1);
    }
    this.position += width;
    return value;
  }

  /** Rejects the input at the digit that was last read. */
  fail(message: string): never {
    return this.#hex.slice(Math.max(this.position - 1, 0) >> 2).fail(message);
  }
}
