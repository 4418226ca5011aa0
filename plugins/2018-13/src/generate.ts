import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { run } from './carts.js';

/**
 * Rectangular loops that cross, in a square with padded rows. An odd number of carts start on straight track, and all
 * but one crash. Small mines are crowded, so the order of moves matters.
 */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(150, Math.sqrt(scale), 10), 200);
  const carts = 2 * scaled(8, scale ** 0.25, 2) + 1;
  for (;;) {
    const mine = FlatGrid.blank(side, side, ' ');
    addLoop(mine, random.int(0, 2), 0, side - random.int(3, 4), side - 1, true);
    for (let tries = 0; tries < 5 * side; tries++) {
      const [left, top] = [random.int(0, side - 3), random.int(0, side - 3)];
      addLoop(mine, left, top, random.int(left + 2, side - 1), random.int(top + 2, side - 1), false);
    }
    for (const at of random.sample(mine.findAll('|-'), carts))
      mine.cells[at] = code(random.pick(mine.cells[at] === code('|') ? '^v' : '<>'));
    if (run(mine, 1, 1000 * side).carts.length === 1) return String(mine);
  }
}

/** Lays a loop if it only meets other track at right angles. All but the first must cross some. */
function addLoop(
  mine: FlatGrid,
  left: number,
  top: number,
  right: number,
  bottom: number,
  isFirst: boolean,
): void {
  const piece = (x: number, y: number, mark: string): [number, string] => [mine.indexOf(x, y), mark];
  const pieces = [
    piece(left, top, '/'),
    piece(right, top, '\\'),
    piece(left, bottom, '\\'),
    piece(right, bottom, '/'),
    ...range(left + 1, right).flatMap((x) => [piece(x, top, '-'), piece(x, bottom, '-')]),
    ...range(top + 1, bottom).flatMap((y) => [piece(left, y, '|'), piece(right, y, '|')]),
  ];
  const met = pieces.filter(([at]) => mine.cells[at] !== code(' '));
  const crosses = met.every(([at, mark]) =>
    ['|-', '-|'].includes(mark + String.fromCharCode(mine.cells[at]!)),
  );
  if (!crosses || (met.length === 0 && !isFirst)) return;
  for (const [at, mark] of pieces) mine.cells[at] = code(mine.cells[at] === code(' ') ? mark : '+');
}
