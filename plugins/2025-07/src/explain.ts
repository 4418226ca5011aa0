import { add, working, type Integer, type Show } from '@adventkit/core';
import { DefaultMap, exactSum, Grid, point, sortBy } from '@adventkit/lib';
import Day from './index.js';

/** Follows the beams down, a row at a time, and keeps how many timelines have one in each column. */
function fire(manifold: Grid, show: Show): { splits: number; timelines: Integer } {
  const start = manifold.find('S');
  let beams = new Map<number, Integer>([[start.x, 1]]);
  let splits = 0;
  for (let y = start.y + 1; y < manifold.height; y++) {
    const next = new DefaultMap<number, Integer>(() => 0);
    const hit = [...beams.keys()].filter((x) => manifold.at(point(x, y)) === '^');
    for (const [x, timelines] of beams)
      for (const to of hit.includes(x) ? [x - 1, x + 1] : [x]) next.set(to, add(next.get(to), timelines));
    beams = next;
    splits += hit.length;
    for (const x of beams.keys()) manifold.set(point(x, y), '|');
    const counts = sortBy(beams, ([x]) => x).map(([, timelines]) => timelines);
    if (hit.length > 0)
      show.row({ y, splits: hit.length, timelines: exactSum(counts), 'in each beam, from the left': counts });
  }
  show.map('The beams', manifold);
  return { splits, timelines: exactSum(beams.values()) };
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (manifold, show) => fire(manifold, show).splits,
  part2: (manifold, show) => fire(manifold, show).timelines,
});
