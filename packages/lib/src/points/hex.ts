import { isNumber } from '../checks.js';
import { checkPoint } from './check-point.js';
import type { Point } from './point.js';

/**
 * The steps between hexagons with flat tops, in axial coordinates, clockwise.
 *
 * @example move(here, HEX_FLAT[word.oneOf('n', 'ne', 'se', 's', 'sw', 'nw')])
 */
export const HEX_FLAT: Readonly<Record<'n' | 'ne' | 'se' | 's' | 'sw' | 'nw', Point>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  se: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  nw: { x: -1, y: 0 },
};

/**
 * The steps between hexagons with pointed tops, in axial coordinates, clockwise.
 *
 * @example Object.values(HEX_POINTY).map((step) => move(tile, step))
 */
export const HEX_POINTY: Readonly<Record<'e' | 'se' | 'sw' | 'w' | 'nw' | 'ne', Point>> = {
  e: { x: 1, y: 0 },
  se: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
};

/**
 * The fewest steps to another hexagon, or to the origin, in either orientation.
 *
 * @example hexDistance(move(HEX_FLAT.ne, HEX_FLAT.s)) // 1
 */
export function hexDistance(a: Point, b?: Point): number;
export function hexDistance(a: Point, other?: Point | number): number {
  // In `max(path, hexDistance)` an index is in the other point's place.
  const b = other === undefined || isNumber(other) ? { x: 0, y: 0 } : other;
  checkPoint('hexDistance', a);
  checkPoint('hexDistance', b);
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y));
}
