import type { Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { Cavern, SIDE } from './cavern.js';

/** Ten by ten at every scale, with levels from 1 to 8. As in real inputs, all first flash together after part 1's steps, and by step 600. */
export function generate(random: Random): string {
  for (;;) {
    const grid = FlatGrid.blank(SIDE, SIDE);
    for (const at of grid.positions()) grid.cells[at] = random.int(1, 8);
    const cavern = new Cavern(grid);
    if (range(600).findIndex(() => cavern.step() === SIDE * SIDE) >= 100) return grid.toString();
  }
}
