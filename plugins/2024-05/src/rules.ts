/** Which pages must come before which, as a square table. */
export class Rules {
  readonly #side: number;
  readonly #table: Uint8Array;

  constructor(lastPage: number) {
    this.#side = lastPage + 1;
    this.#table = new Uint8Array(this.#side ** 2);
  }

  add(before: number, after: number): void {
    this.#table[before * this.#side + after] = 1;
  }

  has(before: number, after: number): boolean {
    return after < this.#side && this.#table[before * this.#side + after] === 1;
  }
}
