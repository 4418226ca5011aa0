import { scaled, type Random } from '@adventkit/core';

/** A floor that mostly falls. It passes 1,000, where text sorts unlike numbers, and some neighbouring windows tie. */
export function generate(random: Random, scale: number): string {
  const length = scaled(2000, scale, 8);
  const depths = [Math.max(1000 - 2 * length, random.int(100, 200))];
  while (depths.length < length) {
    const last = depths.at(-1)!;
    const depth = random.chance(0.15) ? (depths.at(-3) ?? last) : last + random.int(-9, 20);
    if (depth !== last && depth > 0) depths.push(depth);
  }
  return depths.join('\n');
}
