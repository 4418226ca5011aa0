// No Such Thing as Too Much: https://adventofcode.com/2015/day/17
// Each container in turn adds to a table of the ways to hold each volume with each number of containers.
import { add, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { litres: 150 };
type Params = typeof params;

/** The ways to hold the eggnog, by the number of containers used. */
type Ways = Integer[];

export default class NoSuchThingAsTooMuch extends Solution<Ways, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { litres }: Params): Ways {
    const ways = times(litres + 1, (volume): Ways => (volume === 0 ? [1] : []));
    for (const size of readSizes(input)) {
      for (let volume = litres; volume >= size; volume--) {
        const [before, after] = [ways[volume - size]!, ways[volume]!];
        const most = before.length;
        while (most > 0 && after.length <= most) after.push(0);
        for (let used = most; used > 0; used--) after[used] = add(after[used]!, before[used - 1]!);
      }
    }
    return ways[litres]!;
  }

  part1(ways: Ways): Integer {
    return exactSum(ways);
  }

  part2(ways: Ways): Integer {
    return ways.find((count) => count > 0) ?? 0;
  }
}

export function readSizes(input: Input): number[] {
  return input.each`${natural}`.map(([size]) => size);
}
