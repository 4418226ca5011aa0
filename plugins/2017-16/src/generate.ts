import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/** All three moves for 16 programs, with places of one and two digits. No move swaps a program with itself. */
export function generate(random: Random, scale: number): string {
  return times(scaled(10_000, scale, 8), (i) => {
    if (i % 2 === 0) return `x${random.sample(range(16), 2).join('/')}`;
    const isSpin = i < 4 ? i === 1 : random.chance(0.5);
    return isSpin ? `s${random.int(1, 15)}` : `p${random.sample('abcdefghijklmnop', 2).join('/')}`;
  }).join();
}
