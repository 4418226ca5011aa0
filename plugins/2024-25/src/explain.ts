import { working } from '@adventkit/core';
import { count, Grid, sum } from '@adventkit/lib';
import Day from './index.js';

/** The height of each column, without the row that is always full. */
function heightsOf(schematic: Grid): number[] {
  return schematic.columns().map((column) => count(column, (cell) => cell === '#') - 1);
}

export default working(Day, {
  parse: (input) => input.blocks().map((block) => Grid.from(block.records().map(({ text }) => text))),
  part1(schematics, show) {
    const withTop = (mark: string): number[][] =>
      schematics.filter((grid) => grid.row(0)[0] === mark).map(heightsOf);
    const [locks, keys] = [withTop('#'), withTop('.')];
    show.row({ locks: locks.length, keys: keys.length });
    return sum(locks, (lock) => {
      const fitting = keys.filter((key) => key.every((height, x) => height + lock[x]! <= 5));
      show.row({
        lock: lock.join(),
        'keys that fit': fitting.length,
        'their heights': fitting.map((key) => key.join()).join(' '),
      });
      return fitting.length;
    });
  },
});
