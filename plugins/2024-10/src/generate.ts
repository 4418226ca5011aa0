import { scaled, type Random } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';

const UNSET = 10;

/** A square of winding slopes that cross and join. At least one trail forks and meets itself again. */
export function generate(random: Random, scale: number): string {
  const side = scaled(55, Math.sqrt(scale), 6);
  const map = FlatGrid.blank(side, side, UNSET);
  const { cells, steps, stride } = map;

  let at = map.indexOf(random.int(0, side - 6), random.int(0, side - 5));
  cells[at] = 0;
  cells[at + stride] = 1;
  for (const step of [1, stride, ...random.shuffle([1, 1, 1, 1, stride, stride, stride])]) {
    cells[at + step] = cells[at]! + 1;
    at += step;
  }

  // Each slope branches from a place that is set, and turns back at 0 and 9.
  const open = [...map.positions()].filter((place) => cells[place] !== UNSET);
  while (open.length > 0) {
    const index = random.int(0, open.length - 1);
    at = open[index]!;
    let rise = random.pick([1, -1]);
    for (let step; (step = random.shuffle(steps).find((way) => cells[at + way] === UNSET)); at += step) {
      if (cells[at] === 0 || cells[at] === 9) rise = cells[at] === 0 ? 1 : -1;
      cells[at + step] = cells[at]! + rise;
      open.push(at + step);
    }
    if (at !== open[index]) continue;
    open[index] = open.at(-1)!;
    open.pop();
  }
  return String(map);
}
