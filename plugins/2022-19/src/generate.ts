import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Three blueprints or more, with costs in the real ranges. The first is cheap enough to open a geode in part 1. */
export function generate(random: Random, scale: number): string {
  const ore = (): string => `${random.int(2, 4)} ore`;
  return times(scaled(30, scale ** (scale < 1 ? 0.5 : 1), 3), (i) => {
    const dearest = i === 0 ? 9 : 20;
    return [
      `Blueprint ${i + 1}:`,
      `Each ore robot costs ${ore()}.`,
      `Each clay robot costs ${ore()}.`,
      `Each obsidian robot costs ${ore()} and ${random.int(5, dearest)} clay.`,
      `Each geode robot costs ${ore()} and ${random.int(7, dearest)} obsidian.`,
    ].join(' ');
  }).join('\n');
}
