import { scaled, type Random } from '@adventkit/core';

/** A few bits, 17 in a real input, which may start with 0. */
export function generate(random: Random, scale: number): string {
  return random.text(scaled(17, Math.sqrt(scale), 4), '01');
}
