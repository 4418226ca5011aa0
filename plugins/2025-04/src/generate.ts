import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** A square grid, about two thirds rolls, with rolls on its edges. */
export function generate(random: Random, scale: number): string {
  const side = scaled(137, Math.sqrt(scale), 6);
  return times(side, () => random.text(side, '@@.')).join('\n');
}
