import { scaled, type Random } from '@adventkit/core';
import { chunks, sortBy, windows } from '@adventkit/lib/collections';
import { merge } from '@adventkit/lib/ranges';

type Rule = readonly [target: number, first: number, length: number];

const CATEGORIES = ['seed', 'soil', 'fertilizer', 'water', 'light', 'temperature', 'humidity', 'location'];

/**
 * All seven maps, each a shuffle of ranges that touch but for one gap in most, with numbers below 2^32. Seed ranges do
 * not overlap. In a small input the numbers are small too, so seeds often fall on the very ends of ranges, or outside
 * them all. No seed goes to location 0, which some solvers take to mean that they have found none yet.
 */
export function generate(random: Random, scale: number): string {
  const limit = Math.round(2 ** (5 + 27 * Math.min(scale, 1)));
  const cuts = (count: number): number[] => {
    const found = new Set<number>();
    while (found.size < count) found.add(random.int(0, limit - 1));
    return sortBy(found);
  };

  const pairs = random.shuffle(chunks(cuts(2 * scaled(10, scale, 2)), 2));
  const seeds = pairs.flatMap(([first, end]) => [first, end - first]);
  const maps = windows(CATEGORIES, 2).map(([from, to]) => {
    const ends = cuts(scaled(random.int(10, 45), scale, 2) + 1);
    if (random.chance(0.5)) ends[0] = 0;
    let target = ends[0]!;
    const rules = random.shuffle(windows(ends, 2)).map(([first, end]) => {
      target += end - first;
      return [target - (end - first), first, end - first] as const;
    });
    const gap = random.chance(0.7) ? random.int(0, limit - ends.at(-1)!) : 0;
    const spread = gap > 0 ? withGap(rules, random.pick(ends.slice(1, -1)), gap) : rules;
    return { title: `${from}-to-${to} map:`, rules: random.shuffle(spread) };
  });

  // Each map is one to one, so just one seed leads to 0.
  const seedOfZero = maps.reduceRight((number, { rules }) => {
    const rule = rules.find(([target, , length]) => number >= target && number < target + length);
    return rule ? number - rule[0] + rule[1] : number;
  }, 0);
  if (seeds.includes(seedOfZero) || pairs.some(([first, end]) => seedOfZero >= first && seedOfZero < end))
    return generate(random, scale);
  const sections = maps.map(({ title, rules }) => [title, ...rules.map((rule) => rule.join(' '))].join('\n'));
  return [`seeds: ${seeds.join(' ')}`, ...sections].join('\n\n');
}

/** Each map is still one to one, which a search from the locations back to the seeds relies on. */
export function allowsCut(text: string): boolean {
  return text
    .split('\n\n')
    .slice(1)
    .every((map) => {
      const rules = Array.from(map.matchAll(/(\d+) (\d+) (\d+)/g), (found) => found.slice(1).map(Number));
      const covered = (side: 0 | 1): string =>
        JSON.stringify(
          merge(rules.map((rule) => ({ first: rule[side]!, last: rule[side]! + rule[2]! - 1 }))),
        );
      return covered(0) === covered(1);
    });
}

/** Moves every number from the start of one range up, among the sources and the targets alike. */
function withGap(rules: readonly Rule[], start: number, gap: number): Rule[] {
  const moved = (number: number): number => (number >= start ? number + gap : number);
  return rules
    .flatMap(([target, first, length]): Rule[] => {
      const below = start - target;
      if (below <= 0 || below >= length) return [[target, first, length]];
      return [
        [target, first, below],
        [start, first + below, length - below],
      ];
    })
    .map(([target, first, length]) => [moved(target), moved(first), length]);
}
