import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Always 16 banks between tabs, of up to 15 blocks. Two tie for the most, and at the larger scales one soon passes 15. */
export function generate(random: Random, scale: number): string {
  const most = Math.min(scaled(15, scale ** 0.2, 3), 15);
  return random.shuffle([most, most, ...times(14, () => random.int(0, most))]).join('\t');
}
