import { working, type Show } from '@adventkit/core';
import {
  Counter,
  difference3,
  manhattan3,
  max,
  maxBy,
  move3,
  pairs,
  point3,
  PointSet,
  sortBy,
  type Point3,
} from '@adventkit/lib';
import Day, { readReports } from './index.js';
import { SHARED, type Scanner } from './locate.js';
import { rotate, ROTATIONS } from './rotations.js';

/** Tries each rotation. Every pair of a known and a reported beacon votes for the position that would make them one. */
function fit(known: Point3[], report: Point3[]): Scanner | undefined {
  for (const rotation of ROTATIONS) {
    const turned = report.map((beacon) => rotate(beacon, rotation));
    const votes = new Counter(known.flatMap((beacon) => turned.map((seen) => difference3(beacon, seen))));
    const [position, shared] = maxBy(votes, ([, found]) => found);
    if (shared >= SHARED) return { position, beacons: turned.map((beacon) => move3(position, beacon)) };
  }
  return undefined;
}

function locateAll(reports: Point3[][], show: Show): Map<number, Scanner> {
  show.limit(reports.length, 12, 'scanners');
  const placed = new Map([[0, { position: point3(0, 0, 0), beacons: reports[0]! }]]);
  const beacons = new PointSet(reports[0]);
  show.note(`Scanner 0 sees ${beacons.size} beacons. Positions are as it would give them.`);
  for (const [anchor, { beacons: known }] of placed) {
    for (const [index, report] of reports.entries()) {
      const scanner = placed.has(index) ? undefined : fit(known, report);
      if (!scanner) continue;
      placed.set(index, scanner);
      for (const beacon of scanner.beacons) beacons.add(beacon);
      const { x, y, z } = scanner.position;
      show.row({
        scanner: index,
        overlaps: anchor,
        position: [x, y, z],
        sees: report.length,
        'beacons so far': beacons.size,
      });
    }
  }
  return placed;
}

export default working(Day, {
  parse: (input) => readReports(input).map(([, , beacons]) => beacons),
  part1: (reports, show) =>
    new PointSet([...locateAll(reports, show).values()].flatMap(({ beacons }) => beacons)).size,
  part2(reports, show) {
    const rows = [...pairs(locateAll(reports, show))].map(([[a, one], [b, other]]) => ({
      scanners: [a, b],
      distance: manhattan3(one.position, other.position),
    }));
    show.table(sortBy(rows, ({ distance }) => -distance));
    return max(rows, ({ distance }) => distance, { default: 0 });
  },
});
