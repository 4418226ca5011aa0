import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const WIDTH = 31;

/** An odd number of rows of 31 squares, with an open start. Every slope meets a tree in the last row. */
export function generate(random: Random, scale: number): string {
  const last = 2 * scaled(161, scale, 4);
  const rows = times(last + 1, () => [...random.text(WIDTH, '...#')]);
  rows[0]![0] = '.';
  for (const right of [0.5, 1, 3, 5, 7]) rows[last]![(last * right) % WIDTH] = '#';
  return rows.map((row) => row.join('')).join('\n');
}
