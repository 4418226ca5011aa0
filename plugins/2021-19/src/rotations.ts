import { difference3, DIRECTIONS_3D, point3, type Point3 } from '@adventkit/lib/points';

/** The rows of a matrix. */
export type Rotation = readonly [Point3, Point3, Point3];

/** Two axes at right angles fix the third, which rules out the mirror images. */
export const ROTATIONS: readonly Rotation[] = DIRECTIONS_3D.flatMap((a) =>
  DIRECTIONS_3D.filter((b) => dot(a, b) === 0).map((b): Rotation => [a, b, cross(a, b)]),
);

export function rotate(point: Point3, rotation: Rotation): Point3 {
  return point3(dot(rotation[0], point), dot(rotation[1], point), dot(rotation[2], point));
}

export function squaredDistance(a: Point3, b: Point3): number {
  const step = difference3(a, b);
  return dot(step, step);
}

/** Coordinates are small, and `| 0` keeps -0 out of them. */
function dot(a: Point3, b: Point3): number {
  return (a.x * b.x + a.y * b.y + a.z * b.z) | 0;
}

function cross(a: Point3, b: Point3): Point3 {
  return point3((a.y * b.z - a.z * b.y) | 0, (a.z * b.x - a.x * b.z) | 0, (a.x * b.y - a.y * b.x) | 0);
}
