import type { Integer } from '@adventkit/core';
import { checkArray, checkExtra } from '../checks.js';
import { exactProduct } from '../collections/totals.js';
import { intersect, shift, size, subtract, type Interval } from './interval.js';

/**
 * A rectangle, a cuboid or the like: one interval for each axis.
 * @example
 * const square: Box = [interval(0, 9), interval(0, 9)];
 */
export type Box = readonly Interval[];

const A_BOX = 'an array with an interval for each axis';

/**
 * How many whole points the box holds.
 * @example
 * volume([interval(1, 2), interval(1, 3)]); // 6
 */
export function volume(box: Box): Integer {
  checkArray('volume', box, A_BOX);
  return exactProduct(box, size);
}

/**
 * What two boxes share, or `undefined` if they are apart.
 * @example
 * intersectBoxes([interval(1, 5)], [interval(4, 9)]); // [{ first: 4, last: 5 }]
 */
export function intersectBoxes(a: Box, b: Box): Box | undefined;
export function intersectBoxes(a: Box, b: Box, extra?: unknown, list?: unknown): Box | undefined {
  if (extra !== undefined) checkExtra('intersectBoxes', b, extra, list, 'It takes two boxes');
  checkAxes(a, b);
  // Most pairs are apart, and those allocate nothing.
  if (areApart(a, b)) return undefined;
  return a.map((side, axis) => intersect(side, b[axis]!)!);
}

/**
 * What is left of `a` without `b`, as boxes that do not overlap: at most two for each axis.
 * @example
 * subtractBox([interval(1, 5)], [interval(4, 9)]); // [[{ first: 1, last: 3 }]]
 */
export function subtractBox(a: Box, b: Box): Box[];
export function subtractBox(a: Box, b: Box, extra?: unknown, list?: unknown): Box[] {
  if (extra !== undefined) checkExtra('subtractBox', b, extra, list, 'It takes two boxes');
  checkAxes(a, b);
  if (areApart(a, b)) return [a];
  const pieces: Box[] = [];
  const rest = a.slice();
  for (let axis = 0; axis < a.length; axis++) {
    const slabs = subtract(a[axis]!, b[axis]!);
    for (let at = 0; at < slabs.length; at++) {
      rest[axis] = slabs[at]!;
      pieces.push(rest.slice());
    }
    rest[axis] = intersect(a[axis]!, b[axis]!)!;
  }
  return pieces;
}

/**
 * The box moved by an offset along each axis.
 * @example
 * shiftBox([interval(1, 2), interval(1, 2)], [10, 0]); // [{ first: 11, last: 12 }, { first: 1, last: 2 }]
 */
export function shiftBox(box: Box, offsets: readonly number[]): Box {
  checkAxes(box, offsets);
  return box.map((side, axis) => shift(side, offsets[axis]!));
}

function areApart(a: Box, b: Box): boolean {
  for (let axis = 0; axis < a.length; axis++) {
    const one = a[axis]!;
    const other = b[axis]!;
    // What is no interval gives NaN here, and goes on to `intersect` or `subtract`, which refuse it.
    if (Math.max(one.first, other.first) > Math.min(one.last, other.last)) return true;
  }
  return false;
}

function checkAxes(box: Box, other: readonly unknown[]): void {
  if (!Array.isArray(box) || !Array.isArray(other) || box.length !== other.length) checkUnlike(box, other);
}

/** Apart from `checkAxes`, so that that stays small enough to be inlined. */
function checkUnlike(box: Box, other: readonly unknown[]): void {
  checkArray('a function of boxes', box, A_BOX);
  checkArray('a function of boxes', other, 'an array with an item for each axis');
  if (box.length !== other.length) {
    throw new RangeError(`the box has ${box.length} axes, not ${other.length}. Give both the same axes`);
  }
}
