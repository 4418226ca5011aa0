import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const SIDE = 100;

/** Always 100 by 100. Small scales light only a patch in one corner, and that corner's own light starts off. */
export function generate(random: Random, scale: number): string {
  const patch = scaled(SIDE, Math.sqrt(scale), 8);
  const isLit = (x: number, y: number): boolean => x + y > 0 && Math.max(x, y) < patch && random.chance(0.5);
  return times(SIDE, (y) => times(SIDE, (x) => (isLit(x, y) ? '#' : '.')).join('')).join('\n');
}
