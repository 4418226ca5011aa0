// Chronal Coordinates: https://adventofcode.com/2018/day/6
// Manhattan distance splits by axis. So each row is shared out by comparing the coordinates alone, with no map, and an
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
function totalsBelow(limit: number, values: number[]): Float64Array {
  const median = sortBy(values)[values.length >> 1]!;
  const offsets = sortBy(values.map((value) => value - median));
  const least = offsets.reduce((total, offset) => total + Math.abs(offset), 0);
  const ahead = totalsOnwards(limit, least, offsets);
  const behind = totalsOnwards(limit, least, offsets.map((offset) => -offset).reverse());
  return new Float64Array(ahead.concat(behind.slice(1))).sort();
}

/** Goes on from 0. A step is one further from each offset that has been passed, and one nearer to each of the rest. */
function totalsOnwards(limit: number, first: number, offsets: number[]): number[] {
  const totals: number[] = [];
  for (let at = 0, total = first, passed = 0; total < limit; at++) {
    totals.push(total);
    while (passed < offsets.length && offsets[passed]! <= at) passed++;
    total += passed - (offsets.length - passed);
  }
  return totals;
}
