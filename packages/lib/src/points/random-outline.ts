import type { Random } from '@adventkit/core';
import { checkRandom } from '../checks.js';
import type { Point } from './point.js';

/**
 * A winding loop for a generator: every point on it, a step apart, from (0, 0) to (`width`, `height`) at most.
 * It never touches itself. It runs clockwise, from the first point of its top row.
 *
 * It is the outline of a patch of squares. A square joins the patch only if the patch's squares around it form one
 * unbroken arc, so the patch never gains a hole or a pinch.
 *
 * @example randomOutline(random, 1, 1) // (0, 0), (1, 0), (1, 1), (0, 1)
 */
export function randomOutline(random: Random, width: number, height: number): Point[] {
  checkRandom('randomOutline', random);
  if (![width, height].every((size) => Number.isInteger(size) && size >= 1)) {
    throw new RangeError(`an outline cannot be ${width} by ${height}`);
  }
  const stride = width + 2;
  const pointAt = (at: number): Point => ({ x: (at % stride) - 1, y: Math.floor(at / stride) - 1 });
  const sides = [-stride, 1, stride, -1];
  const ring = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];

  const patch = new Uint8Array(stride * (height + 2));
  const seed = ((height >> 1) + 1) * stride + (width >> 1) + 1;
  patch[seed] = 1;
  const waiting = sides.map((side) => seed + side);
  while (waiting.length > 0) {
    const index = random.int(0, waiting.length - 1);
    const at = waiting[index]!;
    waiting[index] = waiting.at(-1)!;
    waiting.pop();
    const { x, y } = pointAt(at);
    if (patch[at] || x < 0 || y < 0 || x >= width || y >= height) continue;
    const arcs = ring.filter((step, i) => patch[at + step] && !patch[at + ring.at(i - 1)!]).length;
    const fillsCorner = sides.filter((side) => patch[at + side]).length > 1;
    if (arcs !== 1 || (fillsCorner && random.chance(0.8))) continue;
    patch[at] = 1;
    waiting.push(...sides.map((side) => at + side));
  }

  // A point has the index of the square below and to the right of it. The patch stays on the walker's right.
  const first = patch.indexOf(1);
  const outline: Point[] = [];
  let at = first;
  do {
    outline.push(pointAt(at));
    if (patch[at] && !patch[at - stride]) at += 1;
    else if (patch[at - 1] && !patch[at]) at += stride;
    else if (patch[at - stride - 1] && !patch[at - 1]) at -= 1;
    else at -= stride;
  } while (at !== first);
  return outline;
}
