import { scaled, type Random } from '@adventkit/core';

/** A number of steps, which is in the three hundreds at a real size. */
export function generate(random: Random, scale: number): string {
  return String(random.int(scaled(301, scale, 3), scaled(399, scale, 20)));
}
