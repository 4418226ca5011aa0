import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * Two blueprints or more, with costs in the real ranges. The first is cheap enough to open a geode in part 1. As in
 * real inputs, one that needs little clay and obsidian needs much ore, so none opens far more geodes than a real one.
 */
export function generate(random: Random, scale: number): string {
  // The puzzle's example has two as well.
  const count = scale <= 0.01 ? 2 : scaled(30, scale ** (scale < 1 ? 0.5 : 1));
  return times(count, (i) => {
    const dearest = i === 0 ? 9 : 20;
    const [clay, obsidian] = [random.int(5, dearest), random.int(7, dearest)];
    const ore = (leastIfCheap: number): string =>
      `${random.int(clay + obsidian < 20 ? leastIfCheap : 2, 4)} ore`;
    return [
      `Blueprint ${i + 1}:`,
      `Each ore robot costs ${ore(4)}.`,
      `Each clay robot costs ${ore(3)}.`,
      `Each obsidian robot costs ${ore(3)} and ${clay} clay.`,
      `Each geode robot costs ${ore(2)} and ${obsidian} obsidian.`,
    ].join(' ');
  }).join('\n');
}
