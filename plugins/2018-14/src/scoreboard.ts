/** The recipes so far, and the two elves who add to them. */
export class Scoreboard {
  scores: Uint8Array = Uint8Array.of(3, 7);
  length = 2;
  #first = 0;
  #second = 1;

  /** Makes recipes until there are at least so many. */
  extendTo(wanted: number): void {
    if (wanted >= this.scores.length) {
      const larger = new Uint8Array(4 * wanted);
      larger.set(this.scores.subarray(0, this.length));
      this.scores = larger;
    }
    const { scores } = this;
    let { length } = this;
    let first = this.#first;
    let second = this.#second;
    while (length < wanted) {
      const a = scores[first]!;
      const b = scores[second]!;
      // A 1 is always written, and kept only if the sum has two digits: a branch here could not be predicted.
      const tens = (9 - a - b) >>> 31;
      scores[length] = 1;
      length += tens;
      scores[length++] = a + b - 10 * tens;
      first += a + 1;
      second += b + 1;
      while (first >= length) first -= length;
      while (second >= length) second -= length;
    }
    this.length = length;
    this.#first = first;
    this.#second = second;
  }
}
