// Gift Shop: https://adventofcode.com/2025/day/2
// An id that repeats a block is the block times 1001, 10101 or the like, so those in a range form an arithmetic series.
// To count 222222 only once, each id goes under its shortest block. An id in two ranges also counts once.
//
//   From 1000 to 1500, the ids with a block of two are 101 × 10 to 101 × 14. They add up to 101 × (10 + 14) × 5 / 2.
import { natural, Solution, type Input } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { digitCount, divisors } from '@adventkit/lib/numbers';
import { merge, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

/** A range of ids that all have one length. */
interface Ids {
  readonly first: bigint;
  readonly last: bigint;
  readonly length: number;
}

export default class GiftShop extends Solution<Ids[]> {
  static parseOnce = true;

  parse(input: Input): Ids[] {
    const ranges = input.split(',').map((piece) => {
      const [first, last] = piece.trim().read`${natural}-${natural}`;
      return first <= last ? { first, last } : piece.trim().fail('this range ends before it starts');
    });
    return merge(ranges).flatMap(splitByLength);
  }

  part1(ranges: Ids[]): bigint {
    const even = ranges.filter(({ length }) => length % 2 === 0);
    return even.reduce((total, ids) => total + sumRepeating(ids, ids.length / 2), 0n);
  }

  part2(ranges: Ids[]): bigint {
    return ranges.reduce((total, ids) => total + sumWithShorterBlock(ids, ids.length), 0n);
  }
}

function splitByLength({ first, last }: Interval): Ids[] {
  return range(digitCount(first), digitCount(last) + 1).map((length) => ({
    first: BigInt(Math.max(first, 10 ** (length - 1))),
    last: BigInt(Math.min(last, 10 ** length - 1)),
    length,
  }));
}

/** The sum of the ids that repeat their first `block` digits. */
function sumRepeating({ first, last, length }: Ids, block: number): bigint {
  const factor = (10n ** BigInt(length) - 1n) / (10n ** BigInt(block) - 1n);
  const [least, most] = [(first + factor - 1n) / factor, last / factor];
  return (factor * (least + most) * (most - least + 1n)) / 2n;
}

/** The sum of the ids whose shortest block goes into `block` twice or more. */
function sumWithShorterBlock(ids: Ids, block: number): bigint {
  return divisors(block)
    .slice(0, -1)
    .reduce((total, shorter) => total + sumRepeating(ids, shorter) - sumWithShorterBlock(ids, shorter), 0n);
}
