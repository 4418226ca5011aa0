import { add, type Integer, type Scanner } from '@adventkit/core';
import { Row, Short, STRIPE_OF, type Towels } from './towels.js';

/** For each set of short towels, its bits as eight factors of 0 or 1. */
const FACTORS = Float64Array.from({ length: 256 * 8 }, (_, i) => ((i >> 3) >> (i & 7)) & 1);

/** Reads one design, and counts the ways to lay it out. */
export function countWays(scanner: Scanner, towels: Towels): Integer {
  if (towels.longest <= Short.Length) {
    const start = scanner.at;
    const ways = countShort(scanner, towels.table);
    // A count that was rounded can only lead to a larger one, or to NaN. So a safe result is exact.
    if (ways <= Number.MAX_SAFE_INTEGER) return ways;
    scanner.at = start;
  }
  return countAny(scanner, towels);
}

/**
 * The fast count, in doubles. Short towels reach only the last eight counts, which fit in registers.
 * Multiplying each by 0 or 1 is cheaper than asking which towels end here, a branch that no CPU can predict.
 */
function countShort(scanner: Scanner, table: Int32Array): number {
  const { bytes } = scanner;
  const [stripeOf, f] = [STRIPE_OF, FACTORS];
  let at = scanner.at;
  // prettier-ignore
  let w1 = 1, w2 = 0, w3 = 0, w4 = 0, w5 = 0, w6 = 0, w7 = 0, w8 = 0;
  for (let state = 0, stripe; (stripe = stripeOf[bytes[at]!]!) >= 0; at++) {
    state = table[state + stripe]!;
    const i = table[state + Row.ShortTowels]! * 8;
    const older = w8 * f[i + 7]! + w7 * f[i + 6]! + w6 * f[i + 5]! + w5 * f[i + 4]!;
    const ways = older + w4 * f[i + 3]! + w3 * f[i + 2]! + w2 * f[i + 1]! + w1 * f[i]!;
    // prettier-ignore
    { w8 = w7; w7 = w6; w6 = w5; w5 = w4; w4 = w3; w3 = w2; w2 = w1; w1 = ways; }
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
