import { working, type DataOf, type Show } from '@adventkit/core';
import {
  chunks,
  contains,
  intersect,
  interval,
  merge,
  min,
  shift,
  subtract,
  type Interval,
} from '@adventkit/lib';
import Day from './index.js';

type Rules = DataOf<typeof Day>['maps'][number];

/** Each rule moves the part of a range that it covers, and what no rule covers keeps its numbers. */
function convert(ranges: Interval[], rules: Rules): Interval[] {
  const moved: Interval[] = [];
  for (const rule of rules) {
    moved.push(
      ...ranges.flatMap((whole) => intersect(whole, rule) ?? []).map((part) => shift(part, rule.offset)),
    );
    ranges = ranges.flatMap((whole) => subtract(whole, rule));
  }
  return merge([...moved, ...ranges]);
}

export function lowestOfRanges({ seeds, maps }: DataOf<typeof Day>, show: Show): number {
  let ranges = chunks(seeds, 2).map(([first, length]) => interval(first, first + length - 1));
  const written = (): string[] => ranges.map(({ first, last }) => `${first}-${last}`);
  show.row({ 'after map': 0, ranges: written() });
  maps.forEach((rules, index) => {
    ranges = convert(ranges, rules);
    show.row({ 'after map': index + 1, ranges: written() });
  });
  return min(ranges, ({ first }) => first);
}

export function lowestOfSeeds({ seeds, maps }: DataOf<typeof Day>, show: Show): number {
  return min(seeds, (seed) => {
    let number = seed;
    const steps = maps.map((rules) => (number += rules.find((rule) => contains(rule, number))?.offset ?? 0));
    show.row({ seed, 'after each map': steps });
    return number;
  });
}

export default working(Day, {
  part1: lowestOfSeeds,
  part2: lowestOfRanges,
});
