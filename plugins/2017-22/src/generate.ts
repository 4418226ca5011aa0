import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** A square map with an odd side, about half infected. The middle may be either. */
export function generate(random: Random, scale: number): string {
  const side = 2 * scaled(12, Math.sqrt(scale)) + 1;
  return times(side, () => random.text(side, '.#')).join('\n');
}
