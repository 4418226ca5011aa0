import { working, type Integer } from '@adventkit/core';
import {
  ALL_DIRECTIONS,
  exactSum,
  manhattan,
  move,
  point,
  PointMap,
  RIGHT,
  turnLeft,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** The squares from the first. The sides of the spiral are 1, 1, 2, 2, 3, 3 and so on long. */
function* spiral(): Generator<{ square: number; at: Point; isCorner: boolean }, never> {
  let [square, at] = [1, point(0, 0)];
  for (let side = 2, way = RIGHT; ; side++, way = turnLeft(way)) {
    for (let step = 0; step < Math.floor(side / 2); step++, at = move(at, way))
      yield { square: square++, at, isCorner: step === 0 };
  }
}

export default working(Day, {
  part1(wanted, show) {
    show.limit(wanted, 10_000_000, 'squares');
    show.note('These are the corners of the spiral, and last the square that is wanted.');
    for (const squares = spiral(); ;) {
      const { square, at, isCorner } = squares.next().value;
      if (isCorner || square === wanted)
        show.row({ square, right: at.x, up: 0 - at.y, steps: manhattan(at) });
      if (square === wanted) return manhattan(at);
    }
  },
  part2(limit, show) {
    const written = new PointMap<Integer>();
    for (const squares = spiral(); ;) {
      const { square, at } = squares.next().value;
      const around = ALL_DIRECTIONS.flatMap((way) => written.get(move(at, way)) ?? []);
      const value = square === 1 ? 1 : exactSum(around);
      show.row({ square, right: at.x, up: 0 - at.y, 'its neighbours': around, value });
      if (value > limit) return value;
      written.set(at, value);
    }
  },
});
