import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** An even number of crabs that lean toward 0. One is at 0 and one beyond the rest, so neither end is the only best place. */
export function generate(random: Random, scale: number): string {
  const farthest = scaled(1950, Math.sqrt(Math.min(scale, 1)) / (scale < 0.05 ? 4 : 1), 16);
  const crabs = times(2 * scaled(499, scale, 2), () => random.int(1, random.int(1, farthest - 1)));
  return random.shuffle([0, farthest, ...crabs]).join();
}
