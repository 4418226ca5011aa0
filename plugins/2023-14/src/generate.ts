import { scaled, type Random } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { Dish } from './dish.js';

const MOST_SPINS = 250;

/**
 * A square that repeats within 250 spins, after a lead-in, with at least three different loads in its cycle. It grows
 * no larger than a real one, since each new whirl of rocks multiplies the cycle's length.
 */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(100, Math.sqrt(scale), 8), 100);
  for (;;) {
    const platform = FlatGrid.blank(side, side, '.', { border: '#' });
    for (const at of platform.positions()) platform.cells[at] = random.pick('....O#').charCodeAt(0);
    const { loads, first } = new Dish(platform).spinUntilRepeat(MOST_SPINS);
    if (first > 0 && new Set(loads.slice(first)).size >= 3) return platform.toString();
  }
}
