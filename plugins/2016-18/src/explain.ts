import { working, type Show } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day from './index.js';

/** The puzzle's four cases. Beyond a wall is no tile, which is as good as a safe one. */
function isTrap(left = false, centre = false, right = false): boolean {
  return (
    (left && centre && !right) ||
    (!left && centre && right) ||
    (left && !centre && !right) ||
    (!left && !centre && right)
  );
}

function safeTiles(first: string, show: Show, rows: number): number {
  show.limit(first.length * rows, 50_000_000, 'tiles');
  let traps = [...first].map((tile) => tile === '^');
  let total = 0;
  for (let row = 1; row <= rows; row++) {
    const safe = count(traps, (trap) => !trap);
    total += safe;
    if (row <= 40 || row > rows - 8)
      show.row({ row, safe, 'in all': total, tiles: traps.map((trap) => (trap ? '^' : '.')).join('') });
    traps = traps.map((centre, x, above) => isTrap(x > 0 && above[x - 1], centre, above[x + 1]));
  }
  return total;
}

export default working(Day, {
  part1: (first, show, { rows }) => safeTiles(first, show, rows),
  part2: (first, show, { moreRows }) => safeTiles(first, show, moreRows),
});
