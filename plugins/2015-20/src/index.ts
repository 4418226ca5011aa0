// Infinite Elves and Infinite Houses: https://adventofcode.com/2015/day/20
// A house is built up from its prime factors, the lowest first, by branch and bound. In both parts, a new prime `p`
// multiplies the presents by less than `p / (p - 1)` times what it multiplies the house's number by. Only a few primes
// fit below the best house so far, and the lowest are worth the most, which puts a ceiling on each branch.
//
// Say the best house is 780,000, and a branch has got to 2 * 2 * 3 = 12, whose elves add up to 28. There is room for a
// factor below 65,000, which holds at most four new primes. So no house in the branch has elves that add up to more
// than 28 * 65,000 * 5/4 * 7/6 * 11/10 * 13/12.
import { between, Solution, type Input } from '@adventkit/core';
import { isPrime } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

/** The sum of the elves that visit a house, given a sum that it cannot pass, which is right if no elf ever stops. */
type Visitors = (house: number, atMost: number) => number;

const VISITS = 50;
/** Up to this, rounding puts a ceiling out by far less than 1. */
const MOST_PRESENTS = 100_000_000_000;

export default class InfiniteElvesAndInfiniteHouses extends Solution<number> {
  static parseOnce = true;

  parse(input: Input): number {
    return input.read`${between(1, MOST_PRESENTS)}`[0];
  }

  part1(presents: number): number {
    return firstHouse(Math.ceil(presents / 10), (_house, atMost) => atMost);
  }

  part2(presents: number): number {
    return firstHouse(Math.ceil(presents / 11), elvesWhoStop);
  }
}

function firstHouse(wanted: number, visitors: Visitors): number {
  const primes = [2];
  const primeAt = (index: number): number => {
    for (let next = primes[primes.length - 1]! + 1; primes.length <= index; next++)
      if (isPrime(next)) primes.push(next);
    return primes[index]!;
  };
  /** The most by which a factor up to `room` can multiply the elves, if it has no prime before the one at `index`. */
  const greatestGain = (room: number, index: number): number => {
    let gain = room;
    for (let product = primeAt(index); product <= room; product *= primeAt(++index))
      gain *= primes[index]! / (primes[index]! - 1);
    return gain;
  };

  // This house's own elf is enough.
  let best = wanted;
  const extend = (house: number, elves: number, from: number): void => {
    if (elves >= wanted) best = house;
    for (let index = from; house * primeAt(index) < best; index++) {
      if (Math.ceil(elves * greatestGain(Math.floor((best - 1) / house), index)) < wanted) return;
      const prime = primes[index]!;
      for (let power = prime, divisors = 1 + prime; house * power < best; power *= prime, divisors += power)
        extend(house * power, visitors(house * power, elves * divisors), index + 1);
    }
  };
  extend(1, 1, 0);
  return best;
}

function elvesWhoStop(house: number): number {
  let elves = 0;
  for (let visit = 1; visit <= VISITS; visit++) {
    const elf = house / visit;
    if (Number.isInteger(elf)) elves += elf;
  }
  return elves;
}
