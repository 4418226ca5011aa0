import { scaled, type Random } from '@adventkit/core';
import { count, max } from '@adventkit/lib/collections';
import { Grid } from '@adventkit/lib/grid';
import { countVisible } from './sight.js';

/** A square with one best station. As in real maps, that sees over 200 asteroids, so the laser needs only one turn. */
export function generate(random: Random, scale: number): string {
  // A side of 19 is the least that has 200 lines of sight, and it has to be crowded.
  const side = scale <= 0.01 ? 19 : Math.min(scaled(random.int(22, 36), Math.sqrt(scale), 20), 99);
  const density = Math.max(330 / side ** 2, 0.3);
  for (;;) {
    const map = Grid.filled(side, side, () => (random.chance(density) ? '#' : '.'));
    const visible = countVisible(map.findAll('#'));
    const most = max(visible);
    if (most > 200 && count(visible, (seen) => seen === most) === 1) return String(map);
  }
}
