import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { Herds } from './herds.js';

/** A floor that is about half full and, like real ones, a little wider than high. The herds move for a few steps at least, and then stop. */
export function generate(random: Random, scale: number): string {
  const height = scaled(137, Math.sqrt(scale), 4);
  const floor = FlatGrid.blank(height + 2, height);
  const marks = height < 60 ? '>>>vvv....' : '>v..';
  for (;;) {
    for (const at of floor.positions()) floor.cells[at] = code(random.pick(marks));
    const herds = new Herds(floor);
    if (range(6 * height).findIndex(() => !herds.step()) >= 3) return floor.toString();
  }
}
