import { working } from '@adventkit/core';
import { range, sortBy, times } from '@adventkit/lib';
import Day from './index.js';

const SIDE = 300;

function powerOf(x: number, y: number, serial: number): number {
  const rack = x + 10;
  return (Math.floor(((rack * y + (serial % 1000)) * rack) / 100) % 10) - 5;
}

/** The best square of each size. A strip is a column of cells as tall as the square, which slides along them. */
function bestSquares(
  cells: number[][],
  largest: number,
): { size: number; x: number; y: number; power: number }[] {
  const best = times(largest, (index) => ({ size: index + 1, x: 0, y: 0, power: -Infinity }));
  for (let top = 0; top < SIDE; top++) {
    const strips = times(SIDE, () => 0);
    for (let size = 1; size <= Math.min(largest, SIDE - top); size++) {
      for (let right = 0, power = 0; right < SIDE; right++) {
        strips[right]! += cells[top + size - 1]![right]!;
        power += strips[right]! - (right < size ? 0 : strips[right - size]!);
        if (right + 1 >= size && power > best[size - 1]!.power)
          best[size - 1] = { size, x: right - size + 2, y: top + 1, power };
      }
    }
  }
  return sortBy(best, ({ power }) => -power);
}

export default working(Day, {
  parse: (input) => {
    const serial = input.ints()[0]!;
    return times(SIDE, (y) => times(SIDE, (x) => powerOf(x + 1, y + 1, serial)));
  },
  part1(cells, show) {
    const { x, y, power } = bestSquares(cells, 3).find(({ size }) => size === 3)!;
    show.note(`The best square has a total power of ${power}. These are its cells, counted from 1,1.`);
    for (const row of range(y, y + 3))
      show.row({
        y: row,
        ...Object.fromEntries(range(x, x + 3).map((at) => [`x = ${at}`, cells[row - 1]![at - 1]])),
      });
    return `${x},${y}`;
  },
  part2(cells, show) {
    const squares = bestSquares(cells, SIDE);
    show.note('This is the best square of each size, by its top left cell.');
    show.table(squares);
    const { x, y, size } = squares[0]!;
    return `${x},${y},${size}`;
  },
});
