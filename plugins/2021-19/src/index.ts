// Beacon Scanner: https://adventofcode.com/2021/day/19
// Turning keeps distances, so scanners that share 12 beacons have at least 66 pairs of beacons that are equally far
// apart. From the 66th such match on, each is tried in every rotation, so no true fit is missed, even where distances
// repeat. A fit stands only if 12 beacons coincide and neither scanner misses a beacon that is in its range. A scanner
// that fits a neighbour in two ways waits for another neighbour, and is refused if none settles it.
import { between, here, list, natural, pattern, Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
import { manhattan3, point3, PointSet, type Point3 } from '@adventkit/lib/points';
import { locate, RANGE, SHARED, type Scanner } from './locate.js';

export { generate } from './generate.js';

export default class BeaconScanner extends Solution<Scanner[]> {
  static parseOnce = true;

  parse(input: Input): Scanner[] {
    const reports = readReports(input);
    for (const [place, , beacons] of reports) {
      if (new PointSet(beacons).size < beacons.length) place.fail('this scanner reports one beacon twice');
    }
    const scanners = locate(reports.map(([, , beacons]) => beacons));
    return reports.map(
      ([place], i) =>
        scanners[i] ??
        place.fail(
          `this scanner cannot be placed: it must share ${SHARED} beacons, in just one way, with one that can`,
        ),
    );
  }

  part1(scanners: Scanner[]): number {
    return new PointSet(scanners.flatMap(({ beacons }) => beacons)).size;
  }

  part2(scanners: Scanner[]): number {
    return max(scanners, (one) => max(scanners, (other) => manhattan3(one.position, other.position)));
  }
}

export function readReports(input: Input): [place: Input, id: number, beacons: Point3[]][] {
  const offset = between(-RANGE, RANGE);
  const beacon = pattern`${offset},${offset},${offset}`.map(([x, y, z]) => point3(x, y, z));
  return input.each`${here}--- scanner ${natural} ---\n${list(beacon, '\n')}`;
}
