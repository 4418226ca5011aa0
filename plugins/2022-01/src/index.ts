// Calorie Counting: https://adventofcode.com/2022/day/1
// Only each elf's total matters, so that list is the data.
import { list, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, max, topN } from '@adventkit/lib/collections';

export { allowsCut, generate } from './generate.js';

export default class CalorieCounting extends Solution<Integer[]> {
  static parseOnce = true;

  parse(input: Input): Integer[] {
    return input.each`${list(natural, '\n')}`.map(([snacks]) => exactSum(snacks));
  }

  part1(totals: Integer[]): Integer {
    return max(totals);
  }

  part2(totals: Integer[]): Integer {
    return exactSum(topN(totals, 3));
  }
}
