import { working, type ParamsOf } from '@adventkit/core';
import {
  ALL_DIRECTIONS,
  count,
  exactProduct,
  lcm,
  move,
  point,
  PointSet,
  RIGHT,
  times,
  topN,
  type Point,
} from '@adventkit/lib';
import Day, { placesAfter } from './index.js';

/** The robots at the top left, top right, bottom left and bottom right. Those on a middle line are in none. */
export function quadrants(places: Point[], { width, height }: ParamsOf<typeof Day>): number[] {
  return [point(-1, -1), point(1, -1), point(-1, 1), point(1, 1)].map((side) =>
    count(places, ({ x, y }) => side.x * (2 * x + 1 - width) > 0 && side.y * (2 * y + 1 - height) > 0),
  );
}

export default working(Day, {
  part1(robots, show, room) {
    const places = placesAfter(100, robots);
    show.table(places.map((place, index) => ({ robot: index + 1, 'after 100 seconds': place })));
    const counts = quadrants(places, room);
    show.table(
      ['top left', 'top right', 'bottom left', 'bottom right'].map((quadrant, index) => ({
        quadrant,
        robots: counts[index],
      })),
    );
    return exactProduct(counts);
  },
  part2(robots, show, { width, height }) {
    const moments = times(lcm(width, height), (second) => {
      const places = new PointSet(placesAfter(second, robots));
      return { second, 'robots side by side': count(places, (at) => places.has(move(at, RIGHT))) };
    });
    const best = topN(moments, 3, (moment) => moment['robots side by side']);
    show.note(`The robots repeat every ${moments.length} seconds. Most stand side by side at these times.`);
    show.table(best);
    const places = new PointSet(placesAfter(best[0]!.second, robots));
    show.map(
      'The picture, without the robots that stand alone',
      [...places].filter((at) => count(ALL_DIRECTIONS, (way) => places.has(move(at, way))) > 1),
    );
    return best[0]!.second;
  },
});
