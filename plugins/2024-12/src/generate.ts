import { scaled, type Random } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

/** A square of ragged patches. One plant has several regions, which may hold others or touch at a corner. */
export function generate(random: Random, scale: number): string {
  const side = scaled(140, Math.sqrt(scale), 6);
  const plants = random.sample('ABCDEFGHIJKLMNOPQRSTUVWXYZ', Math.min(side >> 1, 26)).map(code);
  const garden = FlatGrid.blank(side, side);
  const { cells, steps } = garden;
  const plots = garden.positions();

  const growing = random.sample(plots, scaled(300, scale, 4));
  growing.forEach((at, i) => (cells[at] = plants[i % plants.length]!));
  while (growing.length > 0) {
    const index = random.int(0, growing.length - 1);
    const at = growing[index]!;
    growing[index] = growing.at(-1)!;
    growing.pop();
    for (const step of steps) {
      if (cells[at + step] !== 0) continue;
      cells[at + step] = cells[at]!;
      growing.push(at + step);
    }
  }
  for (const at of plots) if (random.chance(2 / side)) cells[at] = random.pick(plants);
  return String(garden);
}
