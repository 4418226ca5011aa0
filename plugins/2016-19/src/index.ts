// An Elephant Named Joseph: https://adventofcode.com/2016/day/19
// Part 1 is the Josephus problem: elf 1 wins a circle of a power of two, and each elf more moves the winner on by
// two. In part 2 the last elf wins at a power of three. The winner then counts up from 1 in ones, and from halfway in twos.
//
//   elves   1  2  3  4  5  6  7  8  9  10  …  18  19  20  …  27
//   part 1  1  1  3  1  3  5  7  1  3   5  …   5   7   9  …  23
//   part 2  1  1  3  1  2  3  5  7  9   1  …   9  11  13  …  27
import { between, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

export default class AnElephantNamedJoseph extends Solution<number> {
  static parseOnce = true;

  parse(input: Input): number {
    return input.read`${between(1, Infinity)}`[0];
  }

  part1(elves: number): number {
    return 2 * (elves - powerUpTo(2, elves)) + 1;
  }

  part2(elves: number): number {
    const power = powerUpTo(3, elves);
    const extra = elves - power;
    return extra === 0 ? elves : extra + Math.max(extra - power, 0);
  }
}

function powerUpTo(base: number, limit: number): number {
  let power = 1;
  while (power * base <= limit) power *= base;
  return power;
}
