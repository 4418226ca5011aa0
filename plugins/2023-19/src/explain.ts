import { working } from '@adventkit/core';
import { exactSum, interval, times, volume, type Interval } from '@adventkit/lib';
import Day from './index.js';
import type { Rule } from './system.js';

/** A range of ratings for each of x, m, a and s, and the workflows that brought them here. */
interface Batch {
  readonly ranges: Interval[];
  readonly route: number[];
}

/** The pieces of a batch that end at a verdict, from one rule on. */
function sort(rule: Rule, { ranges, route }: Batch): (Batch & { verdict: string })[] {
  if (typeof rule === 'string') return [{ ranges, route, verdict: rule }];
  const { workflow, category, cut, below, above } = rule;
  const { first, last } = ranges[category]!;
  const onward = (next: Rule, from: number, to: number): ReturnType<typeof sort> =>
    from > to
      ? []
      : sort(next, { ranges: ranges.with(category, interval(from, to)), route: [...route, workflow] });
  return [...onward(below, first, Math.min(last, cut - 1)), ...onward(above, Math.max(first, cut), last)];
}

export default working(Day, {
  parse(input, system) {
    const names = input.records().map(({ text }) => text.split('{')[0]);
    return {
      ...system,
      named: (route: number[]) => [...new Set(route)].map((index) => names[index]).join(' '),
    };
  },
  part1: ({ first, parts, named }, show) =>
    exactSum(parts, (part) => {
      const { route, verdict } = sort(first, {
        ranges: part.map((rating) => interval(rating, rating)),
        route: [],
      })[0]!;
      const adds = verdict === 'A' ? exactSum(part) : 0;
      show.row({ 'x, m, a, s': part, route: `${named(route)} ${verdict}`, adds });
      return adds;
    }),
  part2({ first, named }, show) {
    const pieces = sort(first, { ranges: times(4, () => interval(1, 4000)), route: [] });
    return exactSum(
      pieces.filter(({ verdict }) => verdict === 'A'),
      ({ ranges, route }) => {
        const [x, m, a, s] = ranges.map((ratings) => `${ratings.first}-${ratings.last}`);
        show.row({ 'accepted by way of': named(route), x, m, a, s, combinations: volume(ranges) });
        return volume(ranges);
      },
    );
  },
});
