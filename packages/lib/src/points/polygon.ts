import type { Integer } from '@adventkit/core';
import { checkArray } from '../checks.js';
import { narrow } from '../numbers/exact.js';
import { gcd } from '../numbers/gcd.js';
import { checkPoint } from './check-point.js';
import type { Point } from './point.js';

/**
 * The exact area of a polygon that does not cross itself, from its whole-numbered corners in order.
 * It throws if a number cannot hold the area.
 *
 * @example polygonArea([point(0, 0), point(3, 0), point(0, 3)]) // 4.5
 */
export function polygonArea(corners: readonly Point[]): number {
  const twice = twiceArea(corners);
  if (BigInt(Number(twice)) !== twice)
    throw new RangeError(`an area of ${twice}/2 is too large for a number`);
  return Number(twice) / 2;
}

/**
 * How many whole-numbered points are on the border of such a polygon, inside it, and either, by Pick's theorem.
 * A count is a bigint only when it is too large for a number.
 *
 * @example latticePoints([point(0, 0), point(2, 0), point(2, 2), point(0, 2)]) // border 8, inside 1, total 9
 */
export function latticePoints(corners: readonly Point[]): {
  border: Integer;
  inside: Integer;
  total: Integer;
} {
  const twice = twiceArea(corners);
  if (twice === 0n) throw new RangeError('these corners enclose no area, so they are not a polygon');
  let border = 0n;
  let from = corners.at(-1)!;
  for (const to of corners) {
    // An edge has this many whole-numbered points, without its first.
    border += gcd(BigInt(to.x) - BigInt(from.x), BigInt(to.y) - BigInt(from.y));
    from = to;
  }
  const inside = (twice - border) / 2n + 1n;
  return { border: narrow(border), inside: narrow(inside), total: narrow(border + inside) };
}

/** The shoelace formula. */
function twiceArea(corners: readonly Point[]): bigint {
  checkArray('a polygon', corners, 'an array of points');
  for (const corner of corners) checkPoint('a polygon', corner);
  let sum = 0n;
  let from = corners.at(-1)!;
  for (const to of corners) {
    sum += BigInt(from.x) * BigInt(to.y) - BigInt(to.x) * BigInt(from.y);
    from = to;
  }
  return sum < 0n ? -sum : sum;
}
