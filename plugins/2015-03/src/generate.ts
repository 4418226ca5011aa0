import { scaled, type Random } from '@adventkit/core';

/** A random walk. It has an even number of moves, as real ones do, so both Santas make as many. */
export function generate(random: Random, scale: number): string {
  return random.text(2 * scaled(4096, scale, 4), '^>v<');
}
