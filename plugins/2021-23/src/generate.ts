import type { Random } from '@adventkit/core';
import { chunks, transpose } from '@adventkit/lib/collections';
import { KINDS, leastEnergy, unfold } from './burrow.js';

/**
 * The one size of burrow, which can be organised both folded and unfolded. No room starts finished, nor does the top
 * row, but an amphipod may start in its own room, even above a stranger.
 */
export function generate(random: Random): string {
  for (;;) {
    const rooms = chunks(random.shuffle([0, 0, 1, 1, 2, 2, 3, 3]), 2);
    if (rooms.some((kinds, room) => kinds.every((kind) => kind === room))) continue;
    if (rooms.every(([top], room) => top === room)) continue;
    if (leastEnergy(rooms) === undefined || leastEnergy(unfold(rooms)) === undefined) continue;
    const [top, bottom] = transpose<number>(rooms).map((row) => row.map((kind) => KINDS[kind]).join('#'));
    return ['#############', '#...........#', `###${top}###`, `  #${bottom}#`, '  #########'].join('\n');
  }
}
