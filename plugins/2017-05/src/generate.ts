import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * No offset is above 2 or leads back past the start, so the way out is at the end. Part 2's jumps go with the cube of
 * the length, so past a real size that grows by the scale's cube root.
 */
export function generate(random: Random, scale: number): string {
  return times(scaled(1040, Math.min(scale, Math.cbrt(scale)), 8), (at) => random.int(-at, 2)).join('\n');
}
