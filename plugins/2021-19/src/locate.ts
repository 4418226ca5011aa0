import { DefaultMap } from '@adventkit/lib/collections';
import { difference3, move3, point3, samePoint3, type Point3 } from '@adventkit/lib/points';
import { rotate, ROTATIONS, squaredDistance } from './rotations.js';

export const RANGE = 1000;
export const SHARED = 12;
const SHARED_PAIRS = (SHARED * (SHARED - 1)) / 2;

/** A scanner and its beacons, as the first scanner would give them. */
export interface Scanner {
  readonly position: Point3;
  readonly beacons: Point3[];
}

/** Two beacons of a report, by their indexes. */
interface Pair {
  readonly report: number;
  readonly first: number;
  readonly second: number;
  /** Pairs that are equally far apart form a ring. */
  alike?: Pair;
}

/** A pair of a scanner that is placed, and one like it of a scanner that is not. */
type Match = [known: Pair, unknown: Pair];

/** Where each report's scanner is, if it can be placed. */
export function locate(reports: Point3[][]): (Scanner | undefined)[] {
  const pairs = pairsOf(reports);
  const scanners = reports.map((): Scanner | undefined => undefined);
  scanners[0] = { position: point3(0, 0, 0), beacons: reports[0]! };
  const queue = [0];
  for (const anchor of queue) {
    const matches = new DefaultMap<number, Match[]>(() => []);
    for (const known of pairs[anchor]!) {
      for (let unknown = known.alike!; unknown !== known; unknown = unknown.alike!) {
        if (!scanners[unknown.report]) matches.get(unknown.report).push([known, unknown]);
      }
    }
    for (const [report, found] of matches) {
      // A true fit accounts for 66 matches, so one of them is not among the first 65.
      const [fit, rival] = fits(scanners[anchor]!, reports[report]!, found.slice(SHARED_PAIRS - 1));
      if (!fit || rival) continue;
      scanners[report] = fit;
      queue.push(report);
    }
  }
  return scanners;
}

function pairsOf(reports: Point3[][]): Pair[][] {
  const byDistance = new Map<number, Pair>();
  return reports.map((beacons, report) => {
    const pairs: Pair[] = [];
    for (let second = 1; second < beacons.length; second++) {
      for (let first = 0; first < second; first++) {
        const distance = squaredDistance(beacons[first]!, beacons[second]!);
        const earlier = byDistance.get(distance);
        const pair: Pair = { report, first, second, alike: earlier?.alike };
        (earlier ?? pair).alike = pair;
        if (!earlier) byDistance.set(distance, pair);
        pairs.push(pair);
      }
    }
    return pairs;
  });
}

/** Each different way to lay a report on a placed scanner so that some match coincides. */
function* fits(anchor: Scanner, report: Point3[], matches: Match[]): Generator<Scanner> {
  const tried = new Set<string>();
  for (const [known, unknown] of matches) {
    const [from, to] = [anchor.beacons[known.first]!, anchor.beacons[known.second]!];
    const [forwards, backwards] = [difference3(to, from), difference3(from, to)];
    const step = difference3(report[unknown.second]!, report[unknown.first]!);
    for (let turn = 0; turn < ROTATIONS.length; turn++) {
      const rotation = ROTATIONS[turn]!;
      const turned = rotate(step, rotation);
      const start = samePoint3(turned, forwards) ? from : samePoint3(turned, backwards) ? to : undefined;
      if (!start) continue;
      const position = difference3(start, rotate(report[unknown.first]!, rotation));
      const pose = `${turn},${position.x},${position.y},${position.z}`;
      if (tried.has(pose)) continue;
      tried.add(pose);
      const scanner = {
        position,
        beacons: report.map((beacon) => move3(position, rotate(beacon, rotation))),
      };
      if (confirms(anchor, scanner) && confirms(scanner, anchor)) yield scanner;
    }
  }
}

/** Whether one scanner sees all of another's beacons that are in its range, and they are enough. */
function confirms({ position, beacons }: Scanner, other: Scanner): boolean {
  const inRange = other.beacons.filter((beacon) => {
    const { x, y, z } = difference3(beacon, position);
    return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= RANGE;
  });
  return (
    inRange.length >= SHARED && inRange.every((beacon) => beacons.some((own) => samePoint3(own, beacon)))
  );
}
