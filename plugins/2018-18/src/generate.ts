import { scaled, type Random } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { areaOf, cycleOf, resourceValue } from './forest.js';

/** A square that falls into a cycle within 900 minutes. It never stands still or dies out, as most small ones would. */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(50, scale ** 0.25, 16), 64);
  for (;;) {
    const area = FlatGrid.blank(side, side);
    for (const at of area.positions()) area.cells[at] = code(random.pick('...|#'));
    const cycle = cycleOf(areaOf(area), 900);
    if (cycle && cycle.length > 1 && cycle.states.slice(cycle.first).every(resourceValue))
      return String(area);
  }
}
