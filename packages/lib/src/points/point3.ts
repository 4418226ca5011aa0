import { checkExtra, checkNumber, isNumber } from '../checks.js';
import { checkPoint3 } from './check-point.js';
import { exact } from './exact.js';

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

const ONLY_TWO = 'It takes two points';

/**
 * Makes a point in space.
 *
 * @example point3(1, 2, 3) // { x: 1, y: 2, z: 3 }
 */
export function point3(x: number, y: number, z: number): Point3;
export function point3(x: number, y: number, z: number, extra?: unknown, list?: unknown): Point3 {
  if (extra !== undefined)
    checkExtra('point3', z, extra, list, 'For more dimensions, use arrays, with ValueSet and ValueMap');
  checkNumber('point3', x, 'a number as x');
  checkNumber('point3', y, 'a number as y');
  checkNumber('point3', z, 'a number as z');
  return { x, y, z };
}

/**
 * The place that is one step from another: their sum.
 *
 * @example move3(position, velocity)
 */
export function move3(from: Point3, step: Point3): Point3;
export function move3(from: Point3, step: Point3, extra?: unknown, list?: unknown): Point3 {
  if (extra !== undefined)
    checkExtra('move3', step, extra, list, 'For several steps, write move3(from, scale3(step, n))');
  checkPoint3('move3', from);
  checkPoint3('move3', step);
  return { x: from.x + step.x, y: from.y + step.y, z: from.z + step.z };
}

/**
 * `a` minus `b`: the step from `b` to `a`.
 *
 * @example difference3(beacon, scanner)
 */
export function difference3(a: Point3, b: Point3): Point3;
export function difference3(a: Point3, b: Point3, extra?: unknown, list?: unknown): Point3 {
  if (extra !== undefined) checkExtra('difference3', b, extra, list, ONLY_TWO);
  checkPoint3('difference3', a);
  checkPoint3('difference3', b);
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

/**
 * A step taken several times.
 *
 * @example scale3(velocity, 10)
 */
export function scale3(step: Point3, times: number): Point3 {
  checkPoint3('scale3', step);
  checkNumber('scale3', times, 'a number after its step');
  // Adding 0 turns -0 into 0.
  return { x: step.x * times + 0, y: step.y * times + 0, z: step.z * times + 0 };
}

/**
 * Whether two points are the same place.
 *
 * @example samePoint3(point3(1, 2, 3), point3(1, 2, 3)) // true
 */
export function samePoint3(a: Point3, b: Point3): boolean;
export function samePoint3(a: Point3, b: Point3, extra?: unknown, list?: unknown): boolean {
  if (extra !== undefined) checkExtra('samePoint3', b, extra, list, ONLY_TWO);
  checkPoint3('samePoint3', a);
  checkPoint3('samePoint3', b);
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/**
 * The distance along the axes to another point, or to the origin.
 *
 * @example manhattan3(point3(1, -2, 3)) // 6
 */
export function manhattan3(a: Point3, b?: Point3): number;
export function manhattan3(a: Point3, other?: Point3 | number): number {
  // In `minBy(points, manhattan3)` an index is in the other point's place.
  const b = other === undefined || isNumber(other) ? { x: 0, y: 0, z: 0 } : other;
  checkPoint3('manhattan3', a);
  checkPoint3('manhattan3', b);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);
}

/**
 * The dot product, which is 0 for steps at a right angle. Past 2^53 it throws.
 *
 * @example dot3(point3(1, 2, 3), point3(4, 5, 6)) // 32
 */
export function dot3(a: Point3, b: Point3): number;
export function dot3(a: Point3, b: Point3, extra?: unknown, list?: unknown): number {
  if (extra !== undefined) checkExtra('dot3', b, extra, list, ONLY_TWO);
  checkPoint3('dot3', a);
  checkPoint3('dot3', b);
  return exact('dot3', exact('dot3', a.x * b.x, a.y * b.y), a.z * b.z);
}

/**
 * The cross product, which is at a right angle to both steps. Past 2^53 it throws.
 *
 * @example cross3(point3(1, 0, 0), point3(0, 1, 0)) // { x: 0, y: 0, z: 1 }
 */
export function cross3(a: Point3, b: Point3): Point3;
export function cross3(a: Point3, b: Point3, extra?: unknown, list?: unknown): Point3 {
  if (extra !== undefined) checkExtra('cross3', b, extra, list, ONLY_TWO);
  checkPoint3('cross3', a);
  checkPoint3('cross3', b);
  return {
    x: exact('cross3', a.y * b.z, -a.z * b.y),
    y: exact('cross3', a.z * b.x, -a.x * b.z),
    z: exact('cross3', a.x * b.y, -a.y * b.x),
  };
}
