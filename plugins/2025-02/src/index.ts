// Gift Shop: https://adventofcode.com/2025/day/2
// An id that repeats a block is the block times 1001, 10101 or the like, so those in a range form an arithmetic series.
// To count 222222 only once, each id goes under its shortest block. An id in two ranges also counts once.
//
//   From 1000 to 1500, the ids with a block of two are 101 × 10 to 101 × 14. They add up to 101 × (10 + 14) × 5 / 2.
import { add, multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { digitCount } from '@adventkit/lib/numbers';
import { merge, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

/** A range of ids that all have one length. */
interface Ids extends Interval {
  readonly length: number;
}

export default class GiftShop extends Solution<Ids[]> {
  static parseOnce = true;

  parse(input: Input): Ids[] {
    const ranges = input.split(',').map((piece) => {
      const [first, last] = piece.trim().read`${natural}-${natural}`;
      return first <= last ? { first, last } : piece.trim().fail('this range ends before it starts');
    });
    return splitByLength(merge(ranges));
  }

  part1(ranges: Ids[]): Integer {
    return exactSum(ranges, (ids) => (ids.length % 2 === 0 ? sumRepeating(ids, ids.length / 2) : 0));
  }

  part2(ranges: Ids[]): Integer {
    return exactSum(ranges, (ids) => sumWithShorterBlock(ids, ids.length));
  }
}

function splitByLength(ranges: Interval[]): Ids[] {
  const pieces: Ids[] = [];
  for (const { first, last } of ranges) {
    for (let from = first, length = digitCount(first); from <= last; from = tenTo(length++))
      pieces.push({ first: from, last: Math.min(last, tenTo(length) - 1), length });
  }
  return pieces;
}

/** The sum of the ids that repeat their first `block` digits. */
function sumRepeating({ first, last, length }: Ids, block: number): Integer {
  let factor = 1;
  for (let digits = block; digits < length; digits += block) factor = factor * tenTo(block) + 1;
  const [least, most] = [Math.ceil(first / factor), Math.floor(last / factor)];
  // A block has eight digits at most, so this product is even and below 2^54, which is exact.
  return multiply(factor, ((least + most) * (most - least + 1)) / 2);
}

/** The sum of the ids whose shortest block goes into `block` twice or more. */
function sumWithShorterBlock(ids: Ids, block: number): Integer {
  let total: Integer = 0;
  for (let shorter = 1; 2 * shorter <= block; shorter++) {
    if (block % shorter === 0)
      total = add(total, add(sumRepeating(ids, shorter), -sumWithShorterBlock(ids, shorter)));
  }
  return total;
}

function tenTo(power: number): number {
  return power === 0 ? 1 : 10 * tenTo(power - 1);
}
