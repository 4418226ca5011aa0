import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** A square wood that is taller toward the middle, with many equal neighbours and trees of height 0 on its edge. */
export function generate(random: Random, scale: number): string {
  const side = scaled(99, Math.sqrt(scale), 5);
  const middle = (side - 1) / 2;
  const tree = (x: number, y: number): number => {
    const tallest = Math.min(9, Math.round(10 - (5 * Math.hypot(x - middle, y - middle)) / middle));
    return random.int(Math.max(0, tallest - 5), tallest);
  };
  return times(side, (y) => times(side, (x) => tree(x, y)).join('')).join('\n');
}
