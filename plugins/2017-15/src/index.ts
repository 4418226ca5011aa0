// Dueling Generators: https://adventofcode.com/2017/day/15
// After n steps a generator holds its start times the nth power of its factor, so every thread can jump to a stretch
// of its own. The modulus is 2^31 - 1, so a product's remainder is its low 31 bits plus the rest, with no division.
import { between, inject, injectable, Pool, Solution, threaded, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { modMultiply, modPower } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const params = { pairs: 40_000_000, pickyPairs: 5_000_000 };
type Params = typeof params;

interface Generator {
  readonly start: number;
  readonly factor: number;
  readonly multiple: number;
}

type Duel = [a: Generator, b: Generator];

const { imul } = Math;

const MODULUS = 0x7fff_ffff;
const STRETCH = 500_000;

const countMatches = threaded((from: number, to: number, [a, b]: Duel): number =>
  matchesIn(to - from, valueAfter(a, from), a.factor, valueAfter(b, from), b.factor),
);

/** The low bits of the values that a generator offers in a stretch of even length. Its halves overlap in the processor. */
const pickValues = threaded((from: number, to: number, generator: Generator): Uint16Array => {
  const half = (to - from) / 2;
  const picked = new Uint16Array(2 * half);
  const [early, late] = [valueAfter(generator, from), valueAfter(generator, from + half)];
  return picked.slice(0, pickInto(picked, early, late, generator.factor, generator.multiple - 1));
});

@injectable()
export default class DuelingGenerators extends Solution<Duel, Params> {
  static params = params;
  static parseOnce = true;

  constructor(@inject(Pool) private readonly pool: Pool) {
    super();
  }

  parse(input: Input): Duel {
    const start = between(1, MODULUS - 1);
    const [a, b] = input.read`Generator A starts with ${start}\nGenerator B starts with ${start}`;
    return [
      { start: a, factor: 16807, multiple: 4 },
      { start: b, factor: 48271, multiple: 8 },
    ];
  }

  async part1(duel: Duel, { pairs }: Params): Promise<number> {
    return sum(await this.pool.mapRanges(countMatches, { to: pairs, step: STRETCH }, duel));
  }

  async part2([a, b]: Duel, { pickyPairs }: Params): Promise<number> {
    return countEqual(await this.offers(a, pickyPairs), await this.offers(b, pickyPairs));
  }

  /** Takes as many steps as should be enough, until they are. */
  private async offers(generator: Generator, wanted: number): Promise<Uint16Array> {
    const offers = new Uint16Array(wanted);
    for (let from = 0, found = 0; found < wanted;) {
      const to = from + (wanted - found) * generator.multiple;
      for (const picked of await this.pool.mapRanges(pickValues, { from, to, step: STRETCH }, generator)) {
        const needed = picked.subarray(0, wanted - found);
        offers.set(needed, found);
        found += needed.length;
      }
      from = to;
    }
    return offers;
  }
}

export function valueAfter({ start, factor }: Generator, steps: number): number {
  return modMultiply(start, modPower(factor, steps, MODULUS), MODULUS);
}

/**
 * The factor is below 2^16, so the product is worked out in two halves that fit 32 bits. `high` is all of it above
 * bit 30. In decimal the same fold gives 1234 mod 99 as 12 + 34, since 100 leaves 1, as 2^31 does here.
 */
function next(value: number, factor: number): number {
  const high = (imul(value >>> 16, factor) + (imul(value & 0xffff, factor) >>> 16)) >>> 15;
  const folded = ((imul(value, factor) & 0x7fff_ffff) + high) | 0;
  return folded < 0 ? (folded + 1) & 0x7fff_ffff : folded;
}

function matchesIn(pairs: number, a: number, factorA: number, b: number, factorB: number): number {
  let matches = 0;
  for (let pair = 0; pair < pairs; pair++) {
    a = next(a, factorA);
    b = next(b, factorB);
    if (((a ^ b) & 0xffff) === 0) matches++;
  }
  return matches;
}

/** Writes every value, and moves on only past a multiple: a branch would be guessed wrong too often. Gives the count. */
function pickInto(picked: Uint16Array, early: number, late: number, factor: number, mask: number): number {
  const half = picked.length >> 1;
  let earlyEnd = 0;
  let lateEnd = half;
  for (let step = 0; step < half; step++) {
    picked[earlyEnd] = early = next(early, factor);
    picked[lateEnd] = late = next(late, factor);
    earlyEnd += ((early & mask) - 1) >>> 31;
    lateEnd += ((late & mask) - 1) >>> 31;
  }
  picked.copyWithin(earlyEnd, half, lateEnd);
  return earlyEnd + lateEnd - half;
}

function countEqual(a: Uint16Array, b: Uint16Array): number {
  let matches = 0;
  for (let at = 0; at < a.length; at++) if (a[at] === b[at]) matches++;
  return matches;
}
