import { mistakes } from '@adventkit/core';
import { Grid, point, times } from '@adventkit/lib';
import Working, { fullMap } from './explain.js';

function rightAndDown(cave: Grid<number>): number {
  const totals = times(cave.width, (x): number => (x === 0 ? -cave.at(point(0, 0))! : Infinity));
  for (const row of cave.rows())
    for (const [x, risk] of row.entries()) totals[x] = risk + Math.min(totals[x]!, totals[x - 1] ?? Infinity);
  return totals.at(-1)!;
}

export default mistakes(Working, [
  {
    name: 'only right and down',
    if: 'the path never goes up or left',
    failsExamples: [1],
    part1: rightAndDown,
    part2: (tile) => rightAndDown(fullMap(tile)),
  },
]);
