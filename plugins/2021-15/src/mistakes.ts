import { mistakes, type Show } from '@adventkit/core';
import { Grid, point, times } from '@adventkit/lib';
import Working, { fullMap, lowestRisk } from './explain.js';

function rightAndDown(cave: Grid<number>): number {
  const totals = times(cave.width, (x): number => (x === 0 ? -cave.at(point(0, 0))! : Infinity));
  for (const row of cave.rows())
    for (const [x, risk] of row.entries()) totals[x] = risk + Math.min(totals[x]!, totals[x - 1] ?? Infinity);
  return totals.at(-1)!;
}

/** Every path starts and ends at the same positions, so the safest one stays the safest. */
function riskOfLeaving(cave: Grid<number>, show: Show): number {
  return lowestRisk(cave, show) + cave.at(point(0, 0))! - cave.at(point(cave.width - 1, cave.height - 1))!;
}

export default mistakes(Working, [
  {
    name: 'only right and down',
    if: 'the path never goes up or left',
    failsExamples: [1],
    part1: rightAndDown,
    part2: (tile) => rightAndDown(fullMap(tile)),
  },
  {
    name: 'the risk of leaving',
    if: 'a step costs the risk of the position that it leaves, and not of the one that it enters',
    failsExamples: [1],
    part1: riskOfLeaving,
    part2: (tile, show) => riskOfLeaving(fullMap(tile), show),
  },
]);
