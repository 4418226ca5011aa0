// Chronal Coordinates: https://adventofcode.com/2018/day/6
// Manhattan distance splits by axis. So sweeps along the columns and then the rows find each nearest coordinate, and an
// area that reaches the bounding box goes on for ever. A total distance is a column's total plus a row's, and the
// safe region may reach outside the box.
import { int, refuse, Solution, type Input } from '@adventkit/core';
import { findRepeat, max, sortBy, sum } from '@adventkit/lib/collections';
import { bounds, point, type Point } from '@adventkit/lib/points';
import { finiteAreas } from './areas.js';

export { generate } from './generate.js';

const params = { limit: 10_000 };
type Params = typeof params;

const LARGEST_BOX = 100_000_000;

export default class ChronalCoordinates extends Solution<Point[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Point[] {
    const places = input.each`${int}, ${int}`.map(([x, y]) => point(x, y));
    const twice = findRepeat(places);
    if (twice >= 0)
      input.record(twice).warn('this coordinate is listed twice, so it ties with itself everywhere');
    return places;
  }

  part1(places: Point[]): number {
    const { width, height } = bounds(places);
    if (width * height > LARGEST_BOX)
      refuse(`the coordinates span ${width} by ${height}, which is too much to map`);
    const areas = finiteAreas(places);
    return areas.length > 0 ? max(areas) : refuse('every area is infinite. Was the input cut short?');
  }

  part2(places: Point[], { limit }: Params): number {
    const columns = totalsBelow(
      limit,
      places.map(({ x }) => x),
    );
    const rows = totalsBelow(
      limit,
      places.map(({ y }) => y),
    );
    let safeRows = rows.length;
    return sum(columns, (column) => {
      while (safeRows > 0 && column + rows[safeRows - 1]! >= limit) safeRows--;
      return safeRows;
    });
  }
}

/** The total distances along one axis that are under the limit, in rising order. They rise away from the median. */
function totalsBelow(limit: number, values: number[]): number[] {
  const median = sortBy(values)[values.length >> 1]!;
  const totals: number[] = [];
  for (const step of [1, -1]) {
    for (let offset = Math.min(step, 0); ; offset += step) {
      const total = values.reduce((soFar, value) => soFar + Math.abs(value - median - offset), 0);
      if (total >= limit) break;
      totals.push(total);
    }
  }
  return totals.sort((a, b) => a - b);
}
