import { scaled, type Random } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { ADJACENT, settle } from './settle.js';

/** A room that is not square, with aisles and scattered floor, and that settles. By line of sight, every room does. */
export function generate(random: Random, scale: number): string {
  const side = scaled(95, Math.sqrt(scale), 6);
  const room = FlatGrid.blank(side, side + random.pick([-1, 1, 2]), 'L');
  const isAisle = Array.from({ length: side }, () => random.chance(0.1));
  for (const at of room.positions())
    if (random.chance(isAisle[room.x(at)] ? 0.8 : 0.1)) room.cells[at] = code('.');
  for (;;) {
    const { restless } = settle(room, ADJACENT);
    if (restless.length === 0) return room.toString();
    for (const at of random.sample(restless, Math.ceil(restless.length / 50))) room.cells[at] = code('.');
  }
}
