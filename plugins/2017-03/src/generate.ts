import { scaled, type Random } from '@adventkit/core';

/** A square on any side of a ring past the first, and now and then at a corner. */
export function generate(random: Random, scale: number): string {
  const largest = scaled(300, Math.sqrt(scale), 3);
  const ring = random.int(Math.ceil(0.6 * largest), largest);
  const along = random.chance(0.2) ? 2 * ring * random.int(1, 4) : random.int(1, 8 * ring);
  return String((2 * ring - 1) ** 2 + along);
}
