/**
 * Linen Layout: https://adventofcode.com/2024/day/19
 *
 * The ways to lay out a design's first i stripes are the sum, over the towels that end at stripe i, of the
 * ways to lay out what comes before that towel. An automaton (`Towels`) names those towels in one step for
 * each stripe, so a design is counted in one pass, while it is being read. Part 1 asks which counts are not 0.
 */
import { add, Solution, type Input, type Integer } from '@adventkit/core';
import { readTowels } from './towels.js';
import { countWays } from './ways.js';

export { generate } from './generate.js';

export default class LinenLayout extends Solution<Integer[]> {
  static parseOnce = true;

  parse(input: Input): Integer[] {
    const scanner = input.scanner();
    const towels = readTowels(scanner);
    if (!scanner.nextLine()) scanner.fail('expected designs after the towels. Was the input cut short?');

    const ways: Integer[] = [];
    do {
      ways.push(countWays(scanner, towels));
      if (!scanner.atLineEnd()) scanner.expected('one design of the stripes w, u, b, r and g');
    } while (scanner.nextLine());
    return ways;
  }

  part1(ways: Integer[]): number {
    return ways.filter((count) => count > 0).length;
  }

  part2(ways: Integer[]): Integer {
    return ways.reduce(add);
  }
}
