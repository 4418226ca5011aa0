import { isNumber, isObject, refuse } from '../checks.js';
import type { Point } from './point.js';
import type { Point3 } from './point3.js';

/** Refuses all but a point on the plane. The `z` of one in space would be ignored. */
export function checkPoint(name: string, value: Point): void {
  // These run in hot loops, so they call nothing. Only NaN differs from itself.
  if (
    typeof value?.x !== 'number' ||
    typeof value.y !== 'number' ||
    value.z !== undefined ||
    value.x !== value.x ||
    value.y !== value.y
  )
    refusePoint(name, value, 'xy');
}

/** Refuses all but a point in space. */
export function checkPoint3(name: string, value: Point3): void {
  if (
    typeof value?.x !== 'number' ||
    typeof value.y !== 'number' ||
    typeof value.z !== 'number' ||
    value.x !== value.x ||
    value.y !== value.y ||
    value.z !== value.z
  )
    refusePoint(name, value, 'xyz');
}

/** Refuses what has no column and row. Whatever else it has does not matter. */
export function checkPlace(name: string, value: Point): void {
  if (
    typeof value?.x !== 'number' ||
    typeof value.y !== 'number' ||
    value.x !== value.x ||
    value.y !== value.y
  )
    refusePoint(name, value, 'xy');
}

/** Says what is wrong with a value as a point with these axes. */
export function refusePoint(name: string, value: unknown, axes: string, advice?: string): never {
  const wanted = `a point { ${[...axes].join(', ')} }`;
  if (!isObject(value) || !('x' in value)) {
    return refuse(
      name,
      wanted,
      value,
      advice ?? `Make one with ${axes === 'xy' ? 'point(x, y)' : 'point3(x, y, z)'}`,
    );
  }
  const fields = value as Record<string, unknown>;
  const bad = [...axes].find((axis) => !isNumber(fields[axis]));
  if (bad !== undefined) return refuse(name, `a number as a point's ${bad}`, fields[bad]);
  return refuse(name, wanted, value, 'In space, use move3, manhattan3 and their kin');
}
