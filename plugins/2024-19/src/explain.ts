import { working, type Integer, type Show } from '@adventkit/core';
import { count, exactSum, max, memo, range } from '@adventkit/lib';
import Day from './index.js';

export interface Onsen {
  readonly towels: string[];
  readonly designs: string[];
}

/** The ways to make a design are the ways to make what is left after each towel that it starts with. */
export function waysWith(towels: string[]): (design: string) => Integer {
  const [known, longest] = [new Set(towels), max(towels, ({ length }) => length)];
  const ways = memo((design: string): Integer => {
    if (design === '') return 1;
    const lengths = range(1, Math.min(longest, design.length) + 1).filter((n) =>
      known.has(design.slice(0, n)),
    );
    return exactSum(lengths, (n) => ways(design.slice(n)));
  });
  return ways;
}

function lay({ towels, designs }: Onsen, show: Show): Integer[] {
  show.limit(
    max(designs, ({ length }) => length),
    500,
    'stripes in a design',
  );
  const ways = waysWith(towels);
  const example = (design: string): string[] => {
    const towel = towels.find((first) => design.startsWith(first) && ways(design.slice(first.length)) > 0);
    return towel ? [towel, ...example(design.slice(towel.length))] : [];
  };
  show.table(
    designs.map((design) => ({
      ways: ways(design),
      'design, cut into towels if it can be': example(design).join(' ') || design,
    })),
  );
  return designs.map((design) => ways(design));
}

export default working(Day, {
  parse(input): Onsen {
    const [first, ...designs] = input.records().map(({ text }) => text.toLowerCase());
    return { towels: first!.match(/\w+/g)!, designs };
  },
  part1: (onsen, show) => count(lay(onsen, show), (ways) => ways > 0),
  part2: (onsen, show) => exactSum(lay(onsen, show)),
});
