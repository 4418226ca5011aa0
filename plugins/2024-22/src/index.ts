// Monkey Market: https://adventofcode.com/2024/day/22
// A step only shifts and XORs, so the last secret is the XOR of what each first bit becomes on its own.
// Four changes are a number in base 19, which indexes a table of bananas. Each buyer adds to an entry only once.
//
//   changes      -2   1  -1   3
//   plus 9        7  10   8  12      the entry is ((7 × 19 + 10) × 19 + 8) × 19 + 12 = 51787
//
// An entry has its latest buyer in the high 16 bits and its bananas in the low 16, so one read of memory gets both.
import { natural, Solution, type Input } from '@adventkit/core';
import { chunks, sum, times } from '@adventkit/lib/collections';
import { BITS, nextSecret, STEPS } from './secret.js';

export { generate } from './generate.js';

const BANANAS = 0xffff;
/** At 9 bananas each, this many buyers cannot overflow an entry. */
const BUYERS_AT_ONCE = Math.floor(BANANAS / 9);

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
    const totals = new Int32Array(19 ** 4);
    let most = 0;
    for (const buyers of chunks(secrets, BUYERS_AT_ONCE, { partial: true })) {
      const table = new Int32Array(totals.length);
      buyers.forEach((secret, i) => sell(table, secret, (i + 1) << 16));
      for (let entry = 0; entry < table.length; entry++)
        most = Math.max(most, (totals[entry]! += table[entry]! & BANANAS));
    }
    return most;
  }
}

function lastSecret(secret: number): number {
  for (let step = 0; step < STEPS; step++) secret = nextSecret(secret);
  return secret;
}

/** `buyer` is in the high bits already, and is above all that came before. */
function sell(table: Int32Array, first: number, buyer: number): void {
  let secret = first | 0;
  let price = (first % 10) | 0;
  // The latest one, two and three changes.
  let one = 0;
  let two = 0;
  let three = 0;
  for (let step = 1; step <= STEPS; step++) {
    secret = nextSecret(secret);
    const change = (9 + (secret % 10) - price) | 0;
    price = secret % 10;
    const entry = (Math.imul(three, 19) + change) | 0;
    three = (Math.imul(two, 19) + change) | 0;
    two = (Math.imul(one, 19) + change) | 0;
    one = change;
    const known = table[entry]!;
    if (step >= 4 && known < buyer) table[entry] = buyer | ((known & BANANAS) + price);
  }
}
