// Packet Scanners: https://adventofcode.com/2017/day/13
// A scanner is at the top once in each period, so it rules out one remainder of the delay. The safe remainders are
// kept for the common period of more and more scanners, while they are few. Any scanners that are left are tested.
//
// Layer `0: 3` has period 4, and leaves the delays 1, 2 and 3 of each 4. Layer `1: 2` has period 2, and rules out the
// odd ones. So only 2, 6, 10 and so on need be held against the next scanner.
import { between, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, findRepeat, sortBy } from '@adventkit/lib/collections';
import { gcd, lcm } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

interface Scanner {
  readonly depth: number;
  readonly range: number;
  readonly period: number;
}

const MOST_KEPT = 100_000;
const MOST_TRIED = 200_000_000;
const LARGEST = 2 ** 50;

export default class PacketScanners extends Solution<Scanner[]> {
  static parseOnce = true;

  parse(input: Input): Scanner[] {
    const scanners = input.each`${between(0, LARGEST)}: ${between(1, LARGEST)}`.map(([depth, range]) => ({
      depth,
      range,
      period: Math.max(2 * range - 2, 1),
    }));
    const twice = findRepeat(scanners, ({ depth }) => depth);
    if (twice >= 0) input.record(twice).fail(`layer ${scanners[twice]!.depth} is listed twice`);
    return scanners;
  }

  part1(scanners: Scanner[]): Integer {
    return exactSum(scanners, (scanner) =>
      catches(scanner, 0) ? multiply(scanner.depth, scanner.range) : 0,
    );
  }

  part2(scanners: Scanner[]): number {
    const left: Scanner[] = [];
    let [safe, period] = [[0], 1];
    for (const scanner of sortBy(scanners, ({ period }) => period)) {
      const turns = scanner.period / gcd(period, scanner.period);
      if (turns * safe.length > MOST_KEPT || turns * period > LARGEST) left.push(scanner);
      else [safe, period] = [sieve(safe, period, turns, scanner), turns * period];
      if (safe.length === 0) refuse('every delay gets the packet caught');
    }

    const cycle = lcm(scanners.map(({ period }) => period));
    for (let base = 0, tried = 0; base < cycle; base += period, tried += safe.length) {
      if (tried > MOST_TRIED || base > LARGEST)
        refuse(`no delay below ${base} is safe, so the search gave up`);
      const found = safe.find((rest) => !left.some((scanner) => catches(scanner, base + rest)));
      if (found !== undefined) return base + found;
    }
    return refuse('every delay gets the packet caught');
  }
}

function catches({ depth, period }: Scanner, delay: number): boolean {
  return (delay + depth) % period === 0;
}

/** The delays, in order, that are safe in so many turns of a period and also pass one more scanner. */
function sieve(safe: number[], period: number, turns: number, scanner: Scanner): number[] {
  const kept: number[] = [];
  for (let base = 0; base < turns * period; base += period) {
    for (const rest of safe) if (!catches(scanner, base + rest)) kept.push(base + rest);
  }
  return kept;
}
