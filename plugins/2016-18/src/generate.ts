import { scaled, type Random } from '@adventkit/core';

/** A row of even width, as real ones are, with at least one trap. Such a row never dies out. */
export function generate(random: Random, scale: number): string {
  const width = 2 * scaled(50, Math.sqrt(scale), 3);
  return random.shuffle(`^${random.text(width - 1, '.^')}`).join('');
}
