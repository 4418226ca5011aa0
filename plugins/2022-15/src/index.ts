// Beacon Exclusion Zone: https://adventofcode.com/2022/day/15
// A sensor covers one interval of a row. On the diagonal axes x + y and x - y it covers a square, so part 2 cuts each
// square out of the search area and looks at the boxes that are left. The gap may be anywhere, an edge included.
//
//     #          A sensor at (5, 3) with a range of 2 covers this diamond. It is every place where
//    ###         x + y is from 6 to 10, and x - y is from 0 to 4.
//   ##S##
//    ###
//     #
import { add, between, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { manhattan, point, type Point } from '@adventkit/lib/points';
import { interval, merge, size, subtractBox, type Box, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

interface Sensor {
  readonly x: number;
  readonly y: number;
  readonly beacon: Point;
  readonly radius: number;
}

const params = { row: 2_000_000, limit: 4_000_000 };
type Params = typeof params;

const TUNING = 4_000_000;
/** Keeps every sum of coordinates exact. */
const FARTHEST = 10 ** 14;

export default class BeaconExclusionZone extends Solution<Sensor[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Sensor[] {
    const at = between(-FARTHEST, FARTHEST);
    const lines = input.each`Sensor at x=${at}, y=${at}: closest beacon is at x=${at}, y=${at}`;
    const sensors = lines.map(([x, y, beaconX, beaconY]) => {
      const beacon = point(beaconX, beaconY);
      return { x, y, beacon, radius: manhattan(point(x, y), beacon) };
    });
    return sensors;
  }

  part1(sensors: Sensor[], { row }: Params): number {
    const covered = sensors.flatMap(({ x, y, radius }) => {
      const reach = radius - Math.abs(y - row);
      return reach < 0 ? [] : around(x, reach);
    });
    const beacons = new Set(sensors.flatMap(({ beacon }) => (beacon.y === row ? beacon.x : [])));
    return sum(merge(covered), size) - beacons.size;
  }

  part2(sensors: Sensor[], { limit }: Params): Integer {
    let boxes: Box[] = [[around(limit, limit), around(0, limit)]];
    for (const { x, y, radius } of sensors) {
      const square = [around(x + y, radius), around(x - y, radius)];
      const rest: Box[] = [];
      for (const box of boxes) for (const piece of subtractBox(box, square)) rest.push(piece);
      boxes = rest;
    }
    const [gap, other] = boxes.flatMap((box) => outermostPlaces(box, limit));
    if (!gap) return refuse('the sensors leave no place for the distress beacon. Check "limit"');
    if (other) refuse('the distress beacon could be in several places. Was the input cut short?');
    return add(multiply(gap.x, TUNING), gap.y);
  }
}

function around(middle: number, reach: number): Interval {
  return interval(middle - reach, middle + reach);
}

/** The first and the last of a box's places in the search area, in reading order: none, one or two. */
function outermostPlaces([sums, differences]: Box, limit: number): Point[] {
  const [u, v] = [sums!, differences!];
  // These are the rows in which no lower bound on x, below, passes an upper one.
  const top = Math.max(0, u.first - limit, -v.last, Math.ceil((u.first - v.last) / 2));
  const bottom = Math.min(limit, u.last, limit - v.first, Math.floor((u.last - v.first) / 2));
  if (top > bottom) return [];
  const first = point(Math.max(0, u.first - top, v.first + top), top);
  const last = point(Math.min(limit, u.last - bottom, v.last + bottom), bottom);
  return manhattan(first, last) === 0 ? [first] : [first, last];
}
