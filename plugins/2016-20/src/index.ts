// Firewall Rules: https://adventofcode.com/2016/day/20
// Once the blocked ranges are merged, the allowed addresses are the gaps between them and at either end.
import { between, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { interval, merge, size, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

const params = { highest: 2 ** 32 - 1 };
type Params = typeof params;

interface Firewall {
  readonly input: Input;
  readonly blocked: Interval[];
}

export default class FirewallRules extends Solution<Firewall, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { highest }: Params): Firewall {
    const address = between(0, highest);
    const ranges = input.each`${address}-${address}`.map(([first, last], line) =>
      first <= last ? interval(first, last) : input.record(line).fail('this range ends before it starts'),
    );
    return { input, blocked: merge(ranges) };
  }

  part1({ input, blocked: [lowest] }: Firewall, { highest }: Params): number {
    const allowed = lowest?.first === 0 ? lowest.last + 1 : 0;
    return allowed <= highest ? allowed : input.fail('every address is blocked');
  }

  part2({ blocked }: Firewall, { highest }: Params): number {
    return highest + 1 - sum(blocked, size);
  }
}
