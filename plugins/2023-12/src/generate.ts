import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Rows of up to 20 springs in two to six groups. Each has an arrangement, and groups often touch a row's ends. */
export function generate(random: Random, scale: number): string {
  const longest = Math.min(scaled(20, scale ** 0.15, 8), 20);
  const row = (): string => {
    for (;;) {
      const truth = random.text(random.int(longest >> 1, longest), random.pick(['#.', '##.', '###.']));
      const groups = truth.match(/#+/g)?.map((group) => group.length) ?? [];
      const springs = truth.replace(/./g, (spring) => (random.chance(0.6) ? '?' : spring));
      // A row that is nearly all unknown can take part 2 past 2^53, which real inputs never reach.
      if (springs.replace(/[.#]/g, '').length > 14) continue;
      if (groups.length >= 2 && groups.length <= 6 && springs.includes('?'))
        return `${springs} ${groups.join()}`;
    }
  };
  return times(scaled(1000, scale, 2), row).join('\n');
}
