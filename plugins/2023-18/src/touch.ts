import { times, type Tuple } from '@adventkit/lib/collections';

/**
 * The later of two edges of a closed, rectilinear loop that meet although they are not neighbours, if any do. Edge `i`
 * runs from corner `i` to the next. The corners must be within `reach(count)` of the origin.
 */
export function findTouch(xs: Float64Array, ys: Float64Array): number | undefined {
  const count = xs.length - 1;
  const [rights, tops, bottoms, keys] = times(4, () => new Float64Array(count)) as Tuple<Float64Array, 4>;
  const origin = reach(count);
  for (let edge = 0; edge < count; edge++) {
    rights[edge] = Math.max(xs[edge]!, xs[edge + 1]!) + origin;
    tops[edge] = Math.min(ys[edge]!, ys[edge + 1]!);
    bottoms[edge] = Math.max(ys[edge]!, ys[edge + 1]!);
    // A key packs the left end and the index, since a typed array sorts fastest with no comparator.
    keys[edge] = (Math.min(xs[edge]!, xs[edge + 1]!) + origin) * count + edge;
  }
  keys.sort();

  // A sweep from left to right compares only the edges that share a column. Which do is random, so it seldom branches.
  const open = new Int32Array(count);
  for (let rank = 0, length = 0; rank < count; rank++) {
    const left = Math.floor(keys[rank]! / count);
    const edge = (keys[rank]! - left * count) | 0;
    const [top, bottom] = [tops[edge]!, bottoms[edge]!];
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const other = (open[kept] = open[at]!);
      const isOpen = +(rights[other]! >= left);
      kept += isOpen;
      if ((isOpen & +(tops[other]! <= bottom) & +(bottoms[other]! >= top)) === 0) continue;
      const apart = Math.abs(edge - other);
      if (apart !== 1 && apart !== count - 1) return Math.max(edge, other);
    }
    open[kept] = edge;
    length = kept + 1;
  }
  return undefined;
}

/** How far from the origin so many edges may go, for their keys to stay exact. */
export function reach(count: number): number {
  return Math.floor(2 ** 51 / count);
}
