// Firewall Rules: https://adventofcode.com/2016/day/20
// Once the blocked ranges are merged, the allowed addresses are the gaps between them and at either end.
import { between, refuse, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { interval, merge, size, type Interval } from '@adventkit/lib/ranges';

export { allowsCut, generate } from './generate.js';

const params = { highest: 2 ** 32 - 1 };
type Params = typeof params;

export default class FirewallRules extends Solution<Interval[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { highest }: Params): Interval[] {
    return merge(readRanges(input, highest));
  }

  part1([lowest]: Interval[], { highest }: Params): number {
    const allowed = lowest?.first === 0 ? lowest.last + 1 : 0;
    return allowed <= highest ? allowed : refuse('every address is blocked');
  }

  part2(blocked: Interval[], { highest }: Params): number {
    return highest + 1 - sum(blocked, size);
  }
}

export function readRanges(input: Input, highest: number): Interval[] {
  const address = between(0, highest);
  return input.each`${address}-${address}`.map(([first, last], line) =>
    first <= last ? interval(first, last) : input.record(line).fail('this range ends before it starts'),
  );
}
