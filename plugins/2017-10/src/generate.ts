import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Lengths below 256, always with the edge cases 0, 1 and 255, and enough to wrap round the ring. */
export function generate(random: Random, scale: number): string {
  return random.shuffle([0, 1, 255, ...times(scaled(13, scale, 2), () => random.int(2, 254))]).join();
}
