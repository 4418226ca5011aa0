import type { Input } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';

/**
 * The computer of 2019's puzzles. Its words are bigints, since programs multiply past 2^53.
 * @deprecated Import `Machine` from `@adventkit/lib`, and write `Machine.from(input)`.
 */
export class Intcode {
  readonly #machine: Machine;

  /** Reads a program of integers between commas. */
  constructor(program: Input) {
    this.#machine = Machine.from(program, { maxSteps: Infinity });
  }

  /** Runs until the program halts, yielding each output. It calls `read` for each input that it needs. */
  *run(read: () => bigint): Generator<bigint, void> {
    for (;;) {
      const output = this.#machine.next();
      if (output !== undefined) yield BigInt(output);
      else if (this.#machine.isHalted) return;
      else this.#machine.send(read());
    }
  }

  /** Rejects the program, pointing to the instruction that it has reached. */
  fail(message: string): never {
    return this.#machine.fail(message);
  }
}
