import { mistakes, type DataOf, type Show } from '@adventkit/core';
import { contains, count, intersect, interval, max, min, size, sum, type Interval } from '@adventkit/lib';
import Working, { beaconsIn, covered } from './explain.js';
import Day from './index.js';

function countWithin(sensors: DataOf<typeof Day>, show: Show, row: number, searched: Interval): number {
  const runs = covered(sensors, show, row).flatMap((run) => intersect(run, searched) ?? []);
  return sum(runs, (run) => size(run)) - count(beaconsIn(sensors, row), ({ x }) => contains(searched, x));
}

export default mistakes(Working, [
  {
    name: 'a row that is too short',
    if: 'the row is searched only between the outermost sensors and beacons, though a range can reach further',
    part1(sensors, show, { row }) {
      const xs = sensors.flatMap(({ x, beacon }) => [x, beacon.x]);
      return countWithin(sensors, show, row, interval(min(xs), max(xs)));
    },
  },
  {
    name: 'one beacon for each sensor',
    if: 'a beacon in the row is taken off once for every sensor that reports it',
    failsExamples: [1],
    part1: (sensors, show, { row }) =>
      sum(covered(sensors, show, row), (run) => size(run)) - count(sensors, ({ beacon }) => beacon.y === row),
  },
]);
