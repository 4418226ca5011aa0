import { scaled, type Random } from '@adventkit/core';
import { Grid } from '@adventkit/lib/grid';

/** A square whose first tile is often a mirror. A small one is more crowded, so that its beams still split and loop. */
export function generate(random: Random, scale: number): string {
  const side = scaled(110, Math.sqrt(scale), 6);
  const density = Math.max(0.1, 2.4 / side);
  const floor = Grid.filled(side, side, () => (random.chance(density) ? random.pick('/\\|-') : '.'));
  floor.set({ x: 0, y: 0 }, random.pick('\\\\..|'));
  return floor.toString();
}
