// Monkey Market: https://adventofcode.com/2024/day/22
// A step only shifts and XORs, so the last secret is the XOR of what each first bit becomes on its own.
// Four changes are a number in base 19, which indexes a table of bananas. Each buyer adds to an entry only once.
//
//   changes      -2   1  -1   3
//   plus 9        7  10   8  12      the entry is ((7 × 19 + 10) × 19 + 8) × 19 + 12 = 51787
import { natural, Solution, type Input } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';
import { BITS, nextSecret, STEPS } from './secret.js';

export { generate } from './generate.js';

export default class MonkeyMarket extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    return input.each`${natural}`.map(([secret]) => secret);
  }

  part1(secrets: number[]): number {
    const images = times(BITS, (bit) => lastSecret(1 << bit));
    return sum(secrets, (secret) => {
      let last = 0;
      for (let bit = 0; bit < BITS; bit++) last ^= images[bit]! & -((secret >> bit) & 1);
      return last;
    });
  }

  part2(secrets: number[]): number {
    const table = new Int32Array(2 * 19 ** 4);
    secrets.forEach((secret, i) => sell(table, secret, i + 1));
    let most = 0;
    for (let entry = 0; entry < table.length; entry += 2) most = Math.max(most, table[entry]!);
    return most;
  }
}

function lastSecret(secret: number): number {
  for (let step = 0; step < STEPS; step++) secret = nextSecret(secret);
  return secret;
}

/** An entry is a sequence's bananas and then its latest buyer, side by side so that one read of memory gets both. */
function sell(table: Int32Array, first: number, buyer: number): void {
  let secret = first | 0;
  let price = (first % 10) | 0;
  // The latest one, two and three changes.
  let one = 0;
  let two = 0;
  let three = 0;
  for (let step = 1; step <= STEPS; step++) {
    secret = nextSecret(secret);
    const change = 9 + (secret % 10) - price;
    price = secret % 10;
    const entry = 2 * (three * 19 + change);
    three = two * 19 + change;
    two = one * 19 + change;
    one = change;
    if (step < 4) continue;
    // Repeats come at random, so a product costs less than a branch.
    table[entry]! += price * Number(table[entry + 1] !== buyer);
    table[entry + 1] = buyer;
  }
}
