// If You Give A Seed A Fertilizer: https://adventofcode.com/2023/day/5
// A map moves whole intervals. Each interval is cut where the map's ranges begin and end, and each piece is shifted
// or left in place, so the work depends on the number of ranges and not on their lengths.
import { between, here, letters, list, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { chunks, min } from '@adventkit/lib/collections';
import { merge, type Interval } from '@adventkit/lib/ranges';

export { allowsCut, generate } from './generate.js';

interface Rule extends Interval {
  readonly offset: number;
}

interface Almanac {
  readonly seeds: number[];
  /** Each map's rules, in rising order. */
  readonly maps: Rule[][];
}

/** The sum of two such numbers is exact. */
const amount = between(0, 2 ** 52 - 1);
const rule = pattern`${amount} ${amount} ${amount}`.map(([to, first, length]): Rule => ({
  first,
  last: first + length - 1,
  offset: to - first,
}));
const map = pattern`${here}${letters}-to-${letters} map:\n${list(rule, '\n')}`;

export default class IfYouGiveASeedAFertilizer extends Solution<Almanac> {
  static parseOnce = true;

  parse(input: Input): Almanac {
    const [seeds, blocks] = input.read`seeds: ${list(amount)}\n\n${list(map, '\n\n')}`;
    let category = 'seed';
    const maps = blocks.map(([place, from, to, unsorted]) => {
      if (from !== category) place.fail(`expected the map from "${category}", found one from "${from}"`);
      category = to;
      const rules = unsorted.filter(({ first, last }) => first <= last).sort((a, b) => a.first - b.first);
      if (rules.some(({ first }, i) => i > 0 && first <= rules[i - 1]!.last)) {
        place.fail('two source ranges of this map overlap');
      }
      return rules;
    });
    if (category !== 'location')
      blocks.at(-1)![0].fail('no map leads on to "location". Was the input cut short?');
    return { seeds, maps };
  }

  part1({ seeds, maps }: Almanac): number {
    return nearest(
      seeds.map((seed) => ({ first: seed, last: seed })),
      maps,
    );
  }

  part2({ seeds, maps }: Almanac): number {
    if (seeds.length % 2 !== 0 || seeds.some((length, i) => i % 2 === 1 && length === 0)) {
      refuse('expected the seeds in pairs: a start, and a length of 1 or more');
    }
    return nearest(
      chunks(seeds, 2).map(([first, length]) => ({ first, last: first + length - 1 })),
      maps,
    );
  }
}

function nearest(seeds: Interval[], maps: Rule[][]): number {
  return min(maps.reduce(convert, seeds), ({ first }) => first);
}

function convert(intervals: Interval[], rules: Rule[]): Interval[] {
  const pieces: Interval[] = [];
  let next = 0;
  for (const { first: start, last: end } of merge(intervals)) {
    for (let first = start; first <= end;) {
      while (next < rules.length && rules[next]!.last < first) next++;
      const rule = rules[next];
      const isMoved = rule !== undefined && rule.first <= first;
      const last = Math.min(end, isMoved ? rule.last : (rule?.first ?? Infinity) - 1);
      const offset = isMoved ? rule.offset : 0;
      pieces.push({ first: first + offset, last: last + offset });
      first = last + 1;
    }
  }
  return pieces;
}
