/**
 * A place or a step in space.
 *
 * @example const cube: Point3 = { x: 1, y: 2, z: 3 };
 */
export interface Point3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * The steps through a cube's six faces.
 *
 * @example DIRECTIONS_3D.filter((step) => !lava.has(move3(cube, step)))
 */
export const DIRECTIONS_3D: readonly Point3[] = [
  { x: -1, y: 0, z: 0 },
  { x: 1, y: 0, z: 0 },
  { x: 0, y: -1, z: 0 },
  { x: 0, y: 1, z: 0 },
  { x: 0, y: 0, z: -1 },
  { x: 0, y: 0, z: 1 },
];

/**
 * Makes a point in space.
 *
 * @example point3(1, 2, 3) // { x: 1, y: 2, z: 3 }
 */
export function point3(x: number, y: number, z: number): Point3 {
  return { x, y, z };
}

/**
 * The place that is one step from another: their sum.
 *
 * @example move3(position, velocity)
 */
export function move3(from: Point3, step: Point3): Point3 {
  return { x: from.x + step.x, y: from.y + step.y, z: from.z + step.z };
}

/**
 * `a` minus `b`: the step from `b` to `a`.
 *
 * @example difference3(beacon, scanner)
 */
export function difference3(a: Point3, b: Point3): Point3 {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

/**
 * A step taken several times.
 *
 * @example scale3(velocity, 10)
 */
export function scale3(step: Point3, times: number): Point3 {
  // Adding 0 turns -0 into 0.
  return { x: step.x * times + 0, y: step.y * times + 0, z: step.z * times + 0 };
}

/**
 * Whether two points are the same place.
 *
 * @example samePoint3(point3(1, 2, 3), point3(1, 2, 3)) // true
 */
export function samePoint3(a: Point3, b: Point3): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/**
 * The distance along the axes to another point, or to the origin.
 *
 * @example manhattan3(point3(1, -2, 3)) // 6
 */
export function manhattan3(a: Point3, b: Point3 = { x: 0, y: 0, z: 0 }): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);
}
