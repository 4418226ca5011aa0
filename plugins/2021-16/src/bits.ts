import type { Input } from '@adventkit/core';

/** A cursor over the bits of some hexadecimal digits. */
export class Bits {
  position = 0;
  readonly #hex: Input;
  readonly #digits: number[];

  constructor(hex: Input) {
    this.#hex = hex;
    this.#digits = hex.text.split('').map((digit) => parseInt(digit, 16));
  }

  get left(): number {
    return 4 * this.#hex.length - this.position;
  }

  /** The next bits as a number, the highest first. */
  take(width: number): number {
    if (width > this.left) this.fail('the transmission ends inside a packet. Was the input cut short?');
    let value = 0;
    for (let at = this.position; at < this.position + width; at++) {
      value = 2 * value + ((this.#digits[at >> 2]! >> (3 - (at & 3))) & 1);
    }
    this.position += width;
    return value;
  }

  /** Rejects the input at the digit that was last read. */
  fail(message: string): never {
    return this.#hex.slice(Math.max(this.position - 1, 0) >> 2).fail(message);
  }
}
