import { working } from '@adventkit/core';
import { bounds, Grid, groupBy, point, type Point } from '@adventkit/lib';
import Day from './index.js';
import { explore, isOpen } from './office.js';

/** As much of the office as holds these places, with one more row and column. */
function officeAround(favourite: number, places: Point[]): Grid {
  const corner = bounds(places).max;
  return Grid.filled(corner.x + 2, corner.y + 2, ({ x, y }) => (isOpen(favourite, x, y) ? '.' : '#'));
}

export default working(Day, {
  part1(favourite, show, { x, y }) {
    const path = explore(favourite, Infinity, point(x, y)).path();
    show.map(`A shortest path from 1,1 to ${x},${y}`, officeAround(favourite, path), { path });
    return path.length - 1;
  },
  part2(favourite, show, { steps }) {
    const search = explore(favourite, steps);
    const reached = search.reached();
    let total = 0;
    for (const [cost, places] of groupBy(reached, (place) => search.costTo(place)))
      show.row({ steps: cost, 'in all': (total += places.length), 'first reached': places });
    show.map('Within reach', officeAround(favourite, reached), { O: reached });
    return total;
  },
});
