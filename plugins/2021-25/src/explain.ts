import { working } from '@adventkit/core';
import { direction, Grid, point, type Point } from '@adventkit/lib';
import Day from './index.js';

/** All of a herd look ahead before any of them moves. Gives how many do. */
function moveHerd(floor: Grid, mark: string): number {
  const step = direction(mark);
  const ahead = ({ x, y }: Point): Point => point((x + step.x) % floor.width, (y + step.y) % floor.height);
  const movers = floor.findAll(mark).filter((at) => floor.at(ahead(at)) === '.');
  for (const at of movers) {
    floor.set(at, '.');
    floor.set(ahead(at), mark);
  }
  return movers.length;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(floor, show) {
    show.limit(floor.width * floor.height, 20_000, 'locations');
    const rows = [];
    for (let step = 1, moved = 1; moved > 0; step++) {
      const [east, south] = [moveHerd(floor, '>'), moveHerd(floor, 'v')];
      moved = east + south;
      if (step <= 3 || moved === 0) show.map(`After step ${step}`, floor);
      rows.push({ step, 'move east': east, 'move south': south });
    }
    show.table(rows);
    return rows.length;
  },
});
