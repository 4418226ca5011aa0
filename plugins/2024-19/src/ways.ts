import { add, type Integer, type Scanner } from '@adventkit/core';
import { Row, Short, STRIPE_OF, type Towels } from './towels.js';

/** For each value of four bits, those bits as factors of 0 or 1. */
const FACTORS = Float64Array.from({ length: 16 * 4 }, (_, i) => ((i >> 2) >> (i & 3)) & 1);

/** Reads one design, and counts the ways to lay it out. */
export function countWays(scanner: Scanner, towels: Towels): Integer {
  if (towels.longest <= Short.Length) {
    const start = scanner.at;
    const ways = countShort(scanner, towels);
    // A count that was rounded can only lead to a larger one, or to NaN. So a safe result is exact.
    if (ways <= Number.MAX_SAFE_INTEGER) return ways;
    scanner.at = start;
  }
  return countAny(scanner, towels);
}

/**
 * The fast count, in doubles. At most stripes only towels of up to four end, and the four counts that those
 * reach stay in registers. Multiplying each by 0 or 1 is cheaper than a branch that no CPU can predict.
 */
function countShort(scanner: Scanner, { table, recent }: Towels): number {
  const { bytes } = scanner;
  const stripeOf = STRIPE_OF;
  const factors = FACTORS;
  let at = scanner.at;
  // The counts for 1 to 4 stripes back. Destructuring them would make V8 box each one.
  let w1 = 1;
  let w2 = 0;
  let w3 = 0;
  let w4 = 0;
  for (let state = 0, stripe; (stripe = stripeOf[bytes[at]!]!) >= 0; at++) {
    recent[at & Short.RingMask] = w1;
    state = table[state + stripe]!;
    const bits = table[state + Row.ShortTowels]!;
    const i = (bits & 15) * 4;
    let ways = w4 * factors[i + 3]! + w3 * factors[i + 2]! + w2 * factors[i + 1]! + w1 * factors[i]!;
    for (let rest = bits >> 4, back = 4; rest > 0; rest >>= 1, back++) {
      if (rest & 1) ways += recent[(at - back) & Short.RingMask]!;
    }
    w4 = w3;
    w3 = w2;
    w2 = w1;
    w1 = ways;
  }
  scanner.at = at;
  return w1;
}

/** The general count: towels of any length, and exact at any size. A ring holds the counts still in reach. */
function countAny(scanner: Scanner, { table, longest }: Towels): Integer {
  const { bytes } = scanner;
  const ring: Integer[] = [1];
  let done = 0;
  const before = (length: number): Integer => ring[(done - length) % longest]!;

  for (let state = 0, stripe; (stripe = STRIPE_OF[bytes[scanner.at]!]!) >= 0; scanner.at++) {
    state = table[state + stripe]!;
    done++;
    let ways: Integer = 0;
    for (let bits = table[state + Row.ShortTowels]!, length = 1; bits > 0; bits >>= 1, length++) {
      if (bits & 1) ways = add(ways, before(length));
    }
    for (let towel = table[state + Row.LongTowel]!; towel > 0;) {
      ways = add(ways, before(table[towel + Row.Length]!));
      towel = table[table[towel + Row.Suffix]! + Row.LongTowel]!;
    }
    ring[done % longest] = ways;
  }
  return before(0);
}
