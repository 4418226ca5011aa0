// Four-Dimensional Adventure: https://adventofcode.com/2018/day/25
// Union-find joins the points that are near each other. They are filed by their first two coordinates, so only the
// files within reach are compared, and each pair of files once.
import { int, Solution, type Input } from '@adventkit/core';
import { range, UnionFind } from '@adventkit/lib/collections';
import { manhattan, move, point, PointMap } from '@adventkit/lib/points';

export { generate } from './generate.js';

type FixedPoint = [x: number, y: number, z: number, t: number];

/** A point in the file for its first two coordinates. */
interface Entry {
  readonly id: number;
  readonly z: number;
  readonly t: number;
}

const REACH = 3;
/** No step at all, and one of each opposite pair of steps within reach. */
const OFFSETS = range(REACH + 1)
  .flatMap((y) => range(y === 0 ? 0 : -REACH, REACH + 1).map((x) => point(x, y)))
  .filter((offset) => manhattan(offset) <= REACH);

export default class FourDimensionalAdventure extends Solution<FixedPoint[]> {
  parse(input: Input): FixedPoint[] {
    return input.each`${int},${int},${int},${int}`;
  }

  part1(points: FixedPoint[]): number {
    const files = new PointMap<Entry[]>();
    points.forEach(([x, y, z, t], id) => {
      const file = files.get(point(x, y));
      if (file) file.push({ id, z, t });
      else files.set(point(x, y), [{ id, z, t }]);
    });

    const constellations = new UnionFind(points.length);
    for (const [place, file] of files) {
      for (const offset of OFFSETS) {
        const other = files.get(move(place, offset));
        if (other) joinNear(file, other, REACH - manhattan(offset), constellations);
      }
    }
    return constellations.count;
  }
}

function joinNear(file: Entry[], other: Entry[], spare: number, constellations: UnionFind): void {
  for (const a of file) {
    for (const b of other)
      if (Math.abs(a.z - b.z) + Math.abs(a.t - b.t) <= spare) constellations.union(a.id, b.id);
  }
}
