import { working } from '@adventkit/core';
import { Grid, point, range } from '@adventkit/lib';
import Day, { FARTHEST, isPulled } from './index.js';

export default working(Day, {
  part1(drone, show, { area }) {
    const beam = Grid.filled(area, area, ({ x, y }) => (isPulled(drone, x, y) ? '#' : '.'));
    for (const [y, row] of beam.rows().entries()) {
      const pulled = range(area).filter((x) => row[x] === '#');
      show.row({ y, 'from x': pulled[0], 'to x': pulled.at(-1), points: pulled.length, beam: row.join('') });
    }
    return beam.count('#');
  },
  part2(drone, show, { ship }) {
    show.note(
      "The square's bottom left corner follows the beam's left edge down, until its top right is in the beam too.",
    );
    for (let bottom = ship - 1, left = 0; ; bottom++) {
      let edge = left;
      while (edge < FARTHEST && !isPulled(drone, edge, bottom)) edge++;
      if (edge === FARTHEST) continue;
      left = edge;
      const [top, right] = [bottom - ship + 1, left + ship - 1];
      const fits = isPulled(drone, right, top);
      show.row({
        'bottom left': point(left, bottom),
        'top right': point(right, top),
        'top left': point(left, top),
        fits,
      });
      if (fits) return 10_000 * left + top;
    }
  },
});
