import { isNumber, refuseChanged } from '../checks.js';
import { refusePoint } from './check-point.js';
import type { Point } from './point.js';
import type { Point3 } from './point3.js';

/**
 * A `Map` key that equal points share and no others do. Near the origin it is a small integer, which hashes
 * fastest; further out a larger one; and beyond that a string. Keys of points in space are negative.
 */
export function pointKey(point: Point | Point3): number | string {
  if (point === undefined || point === null) return textKey(point);
  const { x, y, z } = point;
  if (z === undefined) {
    if (fits(x, 15) && fits(y, 15)) return ((x & 0x7fff) << 15) | (y & 0x7fff);
    if (fits(x, 26) && fits(y, 26)) return 2 ** 52 + (x & 0x3ffffff) * 2 ** 26 + (y & 0x3ffffff);
    return textKey(point);
  }
  if (typeof (point as { w?: unknown }).w === 'number') return textKey(point);
  if (fits(x, 10) && fits(y, 10) && fits(z, 10))
    return ~(((x & 0x3ff) << 20) | ((y & 0x3ff) << 10) | (z & 0x3ff));
  if (fits(x, 17) && fits(y, 17) && fits(z, 17)) {
    return -(2 ** 52 + (x & 0x1ffff) * 2 ** 34 + (y & 0x1ffff) * 2 ** 17 + (z & 0x1ffff));
  }
  return textKey(point);
}

/** Whatever is no point ends up here, so the common cases pay nothing for the check. A fourth axis is `w`. */
function textKey(point: Point | Point3): string {
  const { x, y, z, w } = (point ?? {}) as { x?: unknown; y?: unknown; z?: unknown; w?: unknown };
  if (!isNumber(x) || !isNumber(y) || (z !== undefined && !isNumber(z))) {
    refusePoint(
      'a PointSet or a PointMap',
      point,
      z === undefined ? 'xy' : 'xyz',
      'For other keys, use ValueSet or ValueMap',
    );
  }
  return z === undefined ? `${x},${y}` : `${x},${y},${z},${isNumber(w) ? w : ''}`;
}

/** Whether a value is a signed integer of so many bits. */
function fits(value: number, bits: number): boolean {
  return typeof value === 'number' && (value << (32 - bits)) >> (32 - bits) === value;
}

/** A point that is moved in place and added again is among the first, so a look at those costs a loop nothing. */
export function checkUnmoved<Entry>(
  entries: Map<number | string, Entry>,
  pointOf: (entry: Entry) => Point | Point3,
): void {
  let left = 4;
  for (const [key, entry] of entries) {
    if (pointKey(pointOf(entry)) !== key) refuseChanged();
    if (--left === 0) return;
  }
}
