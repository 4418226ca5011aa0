import { working, type Show } from '@adventkit/core';
import Day from './index.js';

const SHOWN = 25;

export function escape(start: Int32Array, show: Show, changed: (offset: number) => number): number {
  show.limit(start.length, 1500, 'offsets');
  const offsets = [...start];
  let [steps, at] = [0, 0];
  while (at >= 0 && at < offsets.length) {
    const offset = offsets[at]!;
    offsets[at] = changed(offset);
    if (++steps <= SHOWN)
      show.row({
        step: steps,
        'at index': at,
        offset,
        'which becomes': offsets[at],
        'to index': at + offset,
      });
    at += offset;
  }
  if (steps > SHOWN) show.note(`After ${steps - SHOWN} more steps it is outside the list.`);
  show.row({ 'leaves for index': at, 'the offsets at the end': offsets });
  return steps;
}

export default working(Day, {
  part1: (offsets, show) => escape(offsets, show, (offset) => offset + 1),
  part2: (offsets, show) => escape(offsets, show, (offset) => (offset >= 3 ? offset - 1 : offset + 1)),
});
