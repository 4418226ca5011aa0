import { int, working, type Show } from '@adventkit/core';
import {
  bounds3,
  count,
  difference3,
  DIRECTIONS_3D,
  floodFill,
  move3,
  point3,
  PointSet,
  product,
  sum,
  type Point3,
} from '@adventkit/lib';
import Day from './index.js';

export function beside(cube: Point3): Point3[] {
  return DIRECTIONS_3D.map((step) => move3(cube, step));
}

/** All the air that steam reaches from outside, in a box that leaves a gap round the droplet. */
export function steamAround(
  lava: PointSet<Point3>,
  isAllowed = (_: Point3): boolean => true,
): PointSet<Point3> {
  const { min: low, max: high } = bounds3(lava);
  const isInBox = (cube: Point3): boolean =>
    (['x', 'y', 'z'] as const).every((axis) => cube[axis] >= low[axis] - 1 && cube[axis] <= high[axis] + 1);
  const steam = floodFill({
    starts: [move3(high, point3(1, 1, 1))],
    next(at, reach) {
      for (const to of beside(at)) if (isInBox(to) && isAllowed(to) && !lava.has(to)) reach(to);
    },
  });
  return new PointSet(steam);
}

export function surface(lava: PointSet<Point3>, show: Show, isExposedTo: (cube: Point3) => boolean): number {
  return sum(lava, (cube) => {
    const faces = count(beside(cube), (other) => !lava.has(other) && isExposedTo(other));
    show.row({
      cube: `${cube.x},${cube.y},${cube.z}`,
      'faces on lava': count(beside(cube), (other) => lava.has(other)),
      'faces that count': faces,
    });
    return faces;
  });
}

export default working(Day, {
  parse: (input) => new PointSet(input.each`${int},${int},${int}`.map(([x, y, z]) => point3(x, y, z))),
  part1: (lava, show) => surface(lava, show, () => true),
  part2(lava, show) {
    const { min: low, max: high } = bounds3(lava);
    show.limit(
      product(Object.values(difference3(high, low)), (gap: number) => gap + 3),
      500_000,
      'cubes in its box',
    );
    const steam = steamAround(lava);
    return surface(lava, show, (cube) => steam.has(cube));
  },
});
