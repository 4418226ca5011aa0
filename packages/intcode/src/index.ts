import type { Input } from '@adventkit/core';

/** The computer of 2019's puzzles. Its words are bigints, since programs multiply past 2^53. */
export class Intcode {
  readonly #words: Input[];
  /** Sparse, since a program may use any address. */
  readonly #memory: Map<number, bigint>;
  #pointer = 0;
  #base = 0;

  /** Reads a program of integers between commas. */
  constructor(program: Input) {
    this.#words = program.split(',');
    this.#memory = new Map(this.#words.map((word, address) => [address, word.bigint()]));
  }

  /** Runs until the program halts, yielding each output. It calls `read` for each input that it needs. */
  *run(read: () => bigint): Generator<bigint, void> {
    for (;;) {
      const opcode = Number(this.#load(this.#pointer) % 100n);
      if (opcode === 99) return;
      if (opcode === 1) this.#store(3, this.#value(1) + this.#value(2));
      else if (opcode === 2) this.#store(3, this.#value(1) * this.#value(2));
      else if (opcode === 3) this.#store(1, read());
      else if (opcode === 4) yield this.#takeOnlyValue();
      else if (opcode === 5) this.#jumpIf(this.#value(1) !== 0n);
      else if (opcode === 6) this.#jumpIf(this.#value(1) === 0n);
      else if (opcode === 7) this.#store(3, BigInt(this.#value(1) < this.#value(2)));
      else if (opcode === 8) this.#store(3, BigInt(this.#value(1) === this.#value(2)));
      else if (opcode === 9) this.#base += Number(this.#takeOnlyValue());
      else this.fail(`${opcode} is not an opcode`);
    }
  }

  /** Rejects the program, pointing to the instruction that it has reached. */
  fail(message: string): never {
    const word = this.#words[this.#pointer] ?? this.#words.at(-1)!;
    return word.trim().fail(`${message} (at address ${this.#pointer})`);
  }

  #load(address: number): bigint {
    return this.#memory.get(address) ?? 0n;
  }

  #mode(parameter: number): number {
    return Math.floor(Number(this.#load(this.#pointer)) / 10 ** (parameter + 1)) % 10;
  }

  /** Where a parameter's value is. An immediate one is at the parameter's own address. */
  #address(parameter: number): number {
    const mode = this.#mode(parameter);
    const own = this.#pointer + parameter;
    if (mode > 2) this.fail(`${mode} is not a parameter mode`);
    return mode === 1 ? own : this.#checked(Number(this.#load(own)) + (mode === 2 ? this.#base : 0));
  }

  #checked(address: number): number {
    return address >= 0 && Number.isSafeInteger(address)
      ? address
      : this.fail(`${address} is not an address`);
  }

  #value(parameter: number): bigint {
    return this.#load(this.#address(parameter));
  }

  #takeOnlyValue(): bigint {
    const value = this.#value(1);
    this.#pointer += 2;
    return value;
  }

  /** Writes through an instruction's last parameter, and moves past it. */
  #store(parameter: number, value: bigint): void {
    if (this.#mode(parameter) === 1) this.fail('an instruction cannot write to an immediate parameter');
    this.#memory.set(this.#address(parameter), value);
    this.#pointer += parameter + 1;
  }

  #jumpIf(condition: boolean): void {
    this.#pointer = condition ? this.#checked(Number(this.#value(2))) : this.#pointer + 3;
  }
}
