import { checkIterable } from '../checks.js';
import { checkPlace, checkPoint3 } from './check-point.js';
import type { Point } from './point.js';
import type { Point3 } from './point3.js';

/**
 * The smallest rectangle around some points. Both corners are in it, and the sizes count cells.
 *
 * @example const { min, max, width, height }: Bounds = bounds(stars);
 */
export interface Bounds {
  readonly min: Point;
  readonly max: Point;
  readonly width: number;
  readonly height: number;
}

/**
 * The smallest rectangle around some points. It throws if there are none.
 *
 * @example bounds([point(1, 5), point(3, 2)]) // min (1, 2), max (3, 5), width 3, height 4
 */
export function bounds(points: Iterable<Point>): Bounds {
  checkIterable('bounds', points, 'a list of points');
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    checkPlace('bounds', point);
    const { x, y } = point;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  if (left > right) throw new RangeError('there are no points, so there are no bounds');
  return {
    min: { x: left, y: top },
    max: { x: right, y: bottom },
    width: right - left + 1,
    height: bottom - top + 1,
  };
}

/**
 * The corners of the smallest box around some points. It throws if there are none.
 *
 * @example const { min, max } = bounds3(cubes);
 */
export function bounds3(points: Iterable<Point3>): { min: Point3; max: Point3 } {
  checkIterable('bounds3', points, 'a list of points');
  const all = [...points];
  for (const point of all) checkPoint3('bounds3', point);
  const { min, max } = bounds(all.map(({ x, y }) => ({ x, y })));
  return {
    min: { x: min.x, y: min.y, z: all.reduce((least, { z }) => Math.min(least, z), Infinity) },
    max: { x: max.x, y: max.y, z: all.reduce((most, { z }) => Math.max(most, z), -Infinity) },
  };
}
