import { checkExtra, checkNumber, isNumber, refuseExtra } from '../checks.js';
import { checkPoint } from './check-point.js';
import { exact } from './exact.js';

/**
 * A place or a step. `x` grows to the right and `y` downwards.
 *
 * @example const corner: Point = { x: 0, y: 0 };
 */
export interface Point {
  readonly x: number;
  readonly y: number;
  /** Keeps a `Point3` out of the functions that would ignore its `z`. */
  readonly z?: never;
}

const ONLY_TWO = 'It takes two points';

/**
 * Makes a point.
 *
 * @example point(3, 4) // { x: 3, y: 4 }
 */
export function point(x: number, y: number): Point;
export function point(x: number, y: number, extra?: unknown): Point {
  if (typeof x !== 'number' || typeof y !== 'number' || x !== x || y !== y || extra !== undefined)
    checkCoordinates(x, y, extra);
  return { x, y };
}

function checkCoordinates(x: unknown, y: unknown, extra: unknown): void {
  if (typeof extra === 'number') refuseExtra('point', 'For a point in space, use point3');
  checkNumber('point', x, 'a number as x');
  checkNumber('point', y, 'a number as y');
}

/**
 * The place that is one step from another: their sum.
 *
 * @example move(point(3, 4), UP) // { x: 3, y: 3 }
 */
export function move(from: Point, step: Point): Point;
export function move(from: Point, step: Point, extra?: unknown, list?: unknown): Point {
  if (extra !== undefined)
    checkExtra('move', step, extra, list, 'For several steps, write move(from, scale(step, n))');
  checkPoint('move', from);
  checkPoint('move', step);
  return { x: from.x + step.x, y: from.y + step.y };
}

/**
 * `a` minus `b`: the step from `b` to `a`.
 *
 * @example difference(point(3, 4), point(1, 1)) // { x: 2, y: 3 }
 */
export function difference(a: Point, b: Point): Point;
export function difference(a: Point, b: Point, extra?: unknown, list?: unknown): Point {
  if (extra !== undefined) checkExtra('difference', b, extra, list, ONLY_TWO);
  checkPoint('difference', a);
  checkPoint('difference', b);
  return { x: a.x - b.x, y: a.y - b.y };
}

/**
 * A step taken several times.
 *
 * @example scale(RIGHT, 5) // { x: 5, y: 0 }
 */
export function scale(step: Point, times: number): Point {
  checkPoint('scale', step);
  checkNumber('scale', times, 'a number after its step');
  // Adding 0 turns -0 into 0.
  return { x: step.x * times + 0, y: step.y * times + 0 };
}

/**
 * Whether two points are the same place.
 *
 * @example samePoint(point(0, -1), UP) // true
 */
export function samePoint(a: Point, b: Point): boolean;
export function samePoint(a: Point, b: Point, extra?: unknown, list?: unknown): boolean {
  if (extra !== undefined) checkExtra('samePoint', b, extra, list, ONLY_TWO);
  checkPoint('samePoint', a);
  checkPoint('samePoint', b);
  return a.x === b.x && a.y === b.y;
}

/**
 * The distance along the axes to another point, or to the origin.
 *
 * @example manhattan(point(3, -4)) // 7
 */
export function manhattan(a: Point, b?: Point): number;
export function manhattan(a: Point, other?: Point | number): number {
  // In `minBy(points, manhattan)` an index is in the other point's place.
  const b = other === undefined || isNumber(other) ? { x: 0, y: 0 } : other;
  checkPoint('manhattan', a);
  checkPoint('manhattan', b);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * The dot product, which is 0 for steps at a right angle. Past 2^53 it throws.
 *
 * @example dot(point(1, 2), point(3, 4)) // 11
 */
export function dot(a: Point, b: Point): number;
export function dot(a: Point, b: Point, extra?: unknown, list?: unknown): number {
  if (extra !== undefined) checkExtra('dot', b, extra, list, ONLY_TWO);
  checkPoint('dot', a);
  checkPoint('dot', b);
  return exact('dot', a.x * b.x, a.y * b.y);
}

/**
 * The cross product: 0 for parallel steps, and positive if `b` is a turn to the right of `a`. Past 2^53 it throws.
 *
 * @example cross(UP, RIGHT) // 1
 */
export function cross(a: Point, b: Point): number;
export function cross(a: Point, b: Point, extra?: unknown, list?: unknown): number {
  if (extra !== undefined) checkExtra('cross', b, extra, list, ONLY_TWO);
  checkPoint('cross', a);
  checkPoint('cross', b);
  return exact('cross', a.x * b.y, -a.y * b.x);
}
