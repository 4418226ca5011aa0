import { working, type Show } from '@adventkit/core';
import {
  bounds,
  Counter,
  DIRECTIONS,
  floodFill,
  Grid,
  groupBy,
  manhattan,
  max,
  memo,
  min,
  move,
  point,
  sortBy,
  sum,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

const NAMES = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const nameOf = (owner: number): string => (owner < 0 ? '.' : NAMES[owner % NAMES.length]!);

/** The index of the one least distance, or -1 for a tie. */
function closest(distances: number[]): number {
  const least = Math.min(...distances);
  return distances.indexOf(least) === distances.lastIndexOf(least) ? distances.indexOf(least) : -1;
}

/** An area is infinite if it reaches the edge of the box around the coordinates. */
export function areasOf(
  places: Point[],
  show: Show,
  ownerOf = closest,
): { area: number; infinite: boolean }[] {
  const { min, width, height } = bounds(places);
  show.limit(width * height, 500_000, 'locations');
  const owners = Grid.filled(width, height, (at) => {
    const location = move(min, at);
    return ownerOf(places.map((place) => manhattan(place, location)));
  });
  if (show.isOn) show.map(`The closest, from ${min.x},${min.y}`, owners.map(nameOf));
  const sizes = new Counter(owners.rows().flat());
  const edge = new Set(
    [owners.row(0), owners.row(height - 1), owners.column(0), owners.column(width - 1)].flat(),
  );
  const areas = places.map((coordinate, at) => ({
    coordinate,
    name: nameOf(at),
    area: sizes.get(at),
    infinite: edge.has(at),
  }));
  show.table(sortBy(areas, ({ area, infinite }) => [Number(infinite), -area]));
  return areas;
}

/** The region is in one piece, around the median of the coordinates. */
export function safeRegion(places: Point[], limit: number): Point[] {
  const median = (axis: 'x' | 'y'): number => sortBy(places.map((place) => place[axis]))[places.length >> 1]!;
  const isSafe = memo((at: Point) => sum(places, (place) => manhattan(place, at)) < limit);
  return floodFill({
    starts: [point(median('x'), median('y'))].filter((at) => isSafe(at)),
    next: (at, reach) => {
      for (const step of DIRECTIONS) if (isSafe(move(at, step))) reach(move(at, step));
    },
  });
}

export default working(Day, {
  part1: (places, show) => max(areasOf(places, show), ({ area, infinite }) => (infinite ? 0 : area)),
  part2(places, show, { limit }) {
    show.limit(Math.floor(limit / places.length), 500, 'steps of reach for each coordinate');
    const region = safeRegion(places, limit);
    show.note(`These locations have a total distance under ${limit}.`);
    for (const [y, row] of sortBy(
      groupBy(region, (at) => at.y),
      ([y]) => y,
    ))
      show.row({
        y,
        'from x': min(row, ({ x }) => x),
        'to x': max(row, ({ x }) => x),
        locations: row.length,
      });
    return region.length;
  },
});
