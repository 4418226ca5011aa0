import { scaled, type Random } from '@adventkit/core';
import { DefaultMap } from '@adventkit/lib/collections';
import { sequences } from '@adventkit/lib/combinatorics';
import {
  difference3,
  DIRECTIONS_3D,
  move3,
  point3,
  PointSet,
  scale3,
  type Point3,
} from '@adventkit/lib/points';
import { rotate, ROTATIONS, squaredDistance } from './rotations.js';

interface Scanner {
  readonly cell: Point3;
  readonly position: Point3;
  readonly beacons: Point3[];
  readonly distances: Set<number>;
}

const PITCH = 1200;
const PER_CORNER = 3;

/**
 * As in real inputs, scanners stand near the middles of joined cubes, with three beacons at each corner, so neighbours
 * share exactly 12. No scanner sees one distance twice, or a pair whose offsets are 0 or alike. Small inputs leave
 * out the corners that no other scanner sees, and the smallest have two scanners with one beacon of their own.
 */
export function generate(random: Random, scale: number): string {
  const [count, mostOwn] = scale <= 0.01 ? [2, 1] : [scaled(30, scale, 3), 2];
  const scanners = growCells(random, count).map((cell): Scanner => ({
    cell,
    position: near(random, scale3(cell, PITCH), 90),
    beacons: [],
    distances: new Set(),
  }));
  const corners = new DefaultMap<string, Scanner[]>(() => []);
  for (const scanner of scanners) {
    const { x, y, z } = scanner.cell;
    for (const [a, b, c] of sequences([-0.5, 0.5], 3))
      corners.get([x + a, y + b, z + c].join()).push(scanner);
    for (let left = random.int(1, mostOwn); left > 0; left--)
      addBeacon(random, scale3(scanner.cell, PITCH), 80, [scanner]);
  }
  for (const [corner, seers] of corners) {
    if (seers.length === 1 && scale < 0.2) continue;
    const [x, y, z] = corner.split(',').map((half) => Number(half) * PITCH);
    for (let left = PER_CORNER; left > 0; left--) addBeacon(random, point3(x!, y!, z!), 250, seers);
  }
  return random
    .shuffle(scanners)
    .map(({ position, beacons }, id) => {
      const rotation = random.pick(ROTATIONS);
      const seen = random.shuffle(beacons).map((beacon) => rotate(difference3(beacon, position), rotation));
      return [`--- scanner ${id} ---`, ...seen.map(({ x, y, z }) => `${x},${y},${z}`)].join('\n');
    })
    .join('\n\n');
}

function growCells(random: Random, count: number): Point3[] {
  const cells = [point3(0, 0, 0)];
  const taken = new PointSet(cells);
  while (cells.length < count) {
    const cell = move3(random.pick(cells), random.pick(DIRECTIONS_3D));
    if (!taken.has(cell)) cells.push(cell);
    taken.add(cell);
  }
  return cells;
}

function near(random: Random, centre: Point3, spread: number): Point3 {
  const shift = (): number => random.int(-spread, spread);
  return move3(centre, point3(shift(), shift(), shift()));
}

function addBeacon(random: Random, centre: Point3, spread: number, seers: Scanner[]): void {
  let beacon = near(random, centre, spread);
  while (!seers.every((scanner) => isDistinctive(beacon, scanner))) beacon = near(random, centre, spread);
  for (const { beacons, distances } of seers) {
    for (const other of beacons) distances.add(squaredDistance(beacon, other));
    beacons.push(beacon);
  }
}

function isDistinctive(beacon: Point3, { beacons, distances }: Scanner): boolean {
  const fresh = new Set(beacons.map((other) => squaredDistance(beacon, other)));
  return (
    fresh.size === beacons.length &&
    beacons.every((other) => {
      const { x, y, z } = difference3(beacon, other);
      return new Set([0, x * x, y * y, z * z]).size === 4 && !distances.has(squaredDistance(beacon, other));
    })
  );
}
