import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Every module needs some fuel, so only the fuel for fuel can come to less than nothing. */
export function generate(random: Random, scale: number): string {
  const lightest = scaled(50_000, Math.min(scale, 1), 50);
  return times(scaled(100, scale, 3), () => random.int(lightest, 3 * lightest)).join('\n');
}
