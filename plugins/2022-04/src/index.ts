// Camp Cleanup: https://adventofcode.com/2022/day/4
// Comparing the ends of two ranges settles both questions, however long they are.
import { natural, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';
import { contains, interval, overlaps, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

type Pair = [Interval, Interval];

export default class CampCleanup extends Solution<Pair[]> {
  static parseOnce = true;

  parse(input: Input): Pair[] {
    return input.each`${natural}-${natural},${natural}-${natural}`.map(([a, b, c, d], i) => {
      if (a > b || c > d) input.record(i).fail('a range here runs backwards. Was the input cut short?');
      return [interval(a, b), interval(c, d)];
    });
  }

  part1(pairs: Pair[]): number {
    return count(pairs, ([a, b]) => contains(a, b) || contains(b, a));
  }

  part2(pairs: Pair[]): number {
    return count(pairs, ([a, b]) => overlaps(a, b));
  }
}
