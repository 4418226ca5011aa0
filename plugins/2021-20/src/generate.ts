import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** A square image. As in real inputs, and unlike the example, the infinite background lights up on every odd step. */
export function generate(random: Random, scale: number): string {
  const side = scaled(100, Math.sqrt(scale), 3);
  return [`#${random.text(510, '.#')}.`, '', ...times(side, () => random.text(side, '.#'))].join('\n');
}
