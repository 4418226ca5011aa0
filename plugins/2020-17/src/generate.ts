import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** A square with an active corner, so that it grows at an edge. It stops at the real 8 by 8, which solvers size their space for. */
export function generate(random: Random, scale: number): string {
  const side = scaled(8, Math.min(scale, 1) ** 0.25, 3);
  return times(side, (row) => (row === 0 ? '###' : '').padEnd(side, random.text(side, '.#'))).join('\n');
}
