// Secure Container: https://adventofcode.com/2019/day/4
// Only 3,003 numbers of six digits never decrease, so they are built run by run, and the range is not walked.
//
// A number is kept as a mask of the lengths of its runs. 111223 has runs of 3, 2 and 1, so bits 3, 2 and 1 are set.
// Part 1 wants any bit from 2 up, and part 2 wants bit 2.
import { natural, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** A number's runs of equal digits: bit n is set if one has length n. */
type Runs = number;

const LENGTH = 6;

export default class SecureContainer extends Solution<Runs[]> {
  static parseOnce = true;

  parse(input: Input): Runs[] {
    const [from, to] = input.read`${natural}-${natural}`;
    if (from > to) input.fail('this range ends before it starts. Was the input cut short?');
    return neverDecreasing(from, to);
  }

  part1(numbers: Runs[]): number {
    return count(numbers, (runs) => runs >= 1 << 2);
  }

  part2(numbers: Runs[]): number {
    return count(numbers, (runs) => (runs & (1 << 2)) !== 0);
  }
}

function neverDecreasing(from: number, to: number): Runs[] {
  const found: Runs[] = [];
  const extend = (start: number, lowest: number, left: number, runs: Runs): void => {
    if (left === 0) {
      if (start >= from && start <= to) found.push(runs);
      return;
    }
    for (let digit = lowest; digit <= 9; digit++) {
      let value = start;
      for (let length = 1; length <= left; length++) {
        value = 10 * value + digit;
        extend(value, digit + 1, left - length, runs | (1 << length));
      }
    }
  };
  extend(0, 1, LENGTH, 0);
  return found;
}
