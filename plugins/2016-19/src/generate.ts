import { scaled, type Random } from '@adventkit/core';

/** A number of elves, odd or even, from a range wide enough to fall on both sides of twice a power of three. */
export function generate(random: Random, scale: number): string {
  const most = scaled(4_500_000, Math.min(scale, scale ** 2), 18);
  return String(random.int(Math.ceil(most / 3), most));
}
