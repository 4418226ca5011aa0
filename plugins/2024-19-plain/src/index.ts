// Linen Layout, the obvious way: https://adventofcode.com/2024/day/19
import { chars, list, Solution, type Input, type Integer } from '@adventkit/core';
import { count, exactSum } from '@adventkit/lib/collections';
import { memo } from '@adventkit/lib/search';

const stripes = chars('wubrg', 'a stripe: w, u, b, r or g');

export default class LinenLayout extends Solution<Integer[]> {
  static parseOnce = true;

  parse(input: Input): Integer[] {
    const [first, rest] = input.trim().cut('\n', 'designs on the lines after the towels');
    const towels = [...new Set(first.read`${list(stripes, ',')}`[0])];
    const ways = memo((design: string): Integer =>
      design === ''
        ? 1
        : exactSum(towels, (towel) => (design.startsWith(towel) ? ways(design.slice(towel.length)) : 0)),
    );
    return rest.each`${stripes}`.map(([design]) => ways(design));
  }

  part1(counts: Integer[]): number {
    return count(counts, (ways) => ways > 0);
  }

  part2(counts: Integer[]): Integer {
    return exactSum(counts);
  }
}
