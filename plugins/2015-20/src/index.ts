// Infinite Elves and Infinite Houses: https://adventofcode.com/2015/day/20
// A house that is an elf's kth gets a kth of its number from him, so no house gets more than a known multiple of its
// number. That rules out the low houses, and the rest are sieved a block at a time until one has enough.
import { between, Solution, type Input } from '@adventkit/core';
import { range, sum } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

/** Adds, for each house of a block, the numbers of the elves that visit it. */
type Delivery = (block: Float64Array, first: number) => void;

const BLOCK = 1 << 14;
const VISITS = 50;
/** The sieve takes some seconds for this many. */
const MOST_PRESENTS = 100_000_000_000;

export default class InfiniteElvesAndInfiniteHouses extends Solution<number> {
  static parseOnce = true;

  parse(input: Input): number {
    return input.read`${between(1, MOST_PRESENTS)}`[0];
  }

  part1(presents: number): number {
    const wanted = Math.ceil(presents / 10);
    return firstHouse(wanted, greatestAbundance(wanted), deliverForEver);
  }

  part2(presents: number): number {
    // Each share is rounded up to a thousandth, so that no rounding error can rule out the right house.
    const abundance = sum(range(1, VISITS + 1), (visit) => Math.ceil(1000 / visit)) / 1000;
    return firstHouse(Math.ceil(presents / 11), abundance, deliverAndStop);
  }
}

function firstHouse(wanted: number, abundance: number, deliver: Delivery): number {
  const block = new Float64Array(BLOCK);
  for (let first = Math.max(Math.floor(wanted / abundance), 1); ; first += BLOCK) {
    deliver(block.fill(0), first);
    for (let at = 0; at < BLOCK; at++) if (block[at]! >= wanted) return first + at;
  }
}

/** Each prime factor `p` multiplies a divisor sum's ratio to its number by less than `p / (p - 1)`. */
function greatestAbundance(lastHouse: number): number {
  let abundance = 1;
  for (let prime = 2, product = 1; product * prime <= lastHouse; prime++) {
    if (!isPrime(prime)) continue;
    product *= prime;
    abundance *= prime / (prime - 1);
  }
  return abundance;
}

/** Divisors come in pairs, so only the elves up to the square root need walk. */
function deliverForEver(block: Float64Array, first: number): void {
  for (let elf = 1; elf * elf < first + BLOCK; elf++) {
    let partner = Math.max(Math.ceil(first / elf), elf);
    for (let at = elf * partner - first; at < BLOCK; at += elf, partner++)
      block[at]! += partner === elf ? elf : elf + partner;
  }
}

function deliverAndStop(block: Float64Array, first: number): void {
  for (let visit = 1; visit <= VISITS; visit++) {
    let elf = Math.ceil(first / visit);
    for (let at = elf * visit - first; at < BLOCK; at += visit) block[at]! += elf++;
  }
}
