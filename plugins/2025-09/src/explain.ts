import { working } from '@adventkit/core';
import {
  bounds,
  DIRECTIONS,
  floodFill,
  Grid,
  move,
  pairs,
  point,
  range,
  sortBy,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';
import { area } from './rectangles.js';

export const largestFirst = (corners: Point[]): [Point, Point][] =>
  sortBy(pairs(corners), ([a, b]) => -area(a, b));

/** Every tile of the rectangle with these opposite corners. */
function tilesOf(a: Point, b: Point): Point[] {
  const { min, max } = bounds([a, b]);
  return range(min.y, max.y + 1).flatMap((y) => range(min.x, max.x + 1).map((x) => point(x, y)));
}

/** The floor from 0,0, with `#` for red tiles and `X` for green ones. What is outside is reached from beyond its edge. */
function floorOf(corners: Point[], { x: right, y: bottom }: Point): Grid {
  const floor = Grid.filled(right + 1, bottom + 1, '?');
  corners.forEach((corner, at) =>
    tilesOf(corner, corners.at(at - 1)!).forEach((tile) => floor.set(tile, 'X')),
  );
  corners.forEach((corner) => floor.set(corner, '#'));
  const isOpen = (tile: Point): boolean =>
    (floor.at(tile) ?? '?') === '?' &&
    tile.x >= -1 &&
    tile.y >= -1 &&
    tile.x <= right + 1 &&
    tile.y <= bottom + 1;
  const outside = floodFill({
    starts: [point(-1, -1)],
    next: (tile, reach) =>
      DIRECTIONS.map((step) => move(tile, step))
        .filter(isOpen)
        .forEach((next) => reach(next)),
  });
  outside.filter((tile) => floor.has(tile)).forEach((tile) => floor.set(tile, '.'));
  return floor.map((tile) => tile.replace('?', 'X'));
}

export default working(Day, {
  part1(corners, show) {
    const ranked = largestFirst(corners);
    show.note('The largest rectangles, with both corners counted in the width and the height:');
    for (const [from, to] of ranked.slice(0, 5)) {
      const { width, height } = bounds([from, to]);
      show.row({ from, to, width, height, tiles: width * height });
    }
    return area(...ranked[0]!);
  },
  part2(corners, show) {
    const { max } = bounds(corners);
    show.limit(area(point(0, 0), max), 20_000, 'tiles');
    const floor = floorOf(corners, max);
    const best = largestFirst(corners).find(([from, to]) => {
      const outside = tilesOf(from, to).find((tile) => floor.at(tile) === '.');
      show.row({ from, to, tiles: area(from, to), 'a tile that is not red or green': outside ?? 'none' });
      return !outside;
    })!;
    show.map('The largest that fits', floor, { O: tilesOf(...best) });
    return area(...best);
  },
});
