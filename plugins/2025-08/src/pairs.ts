import { UnionFind } from '@adventkit/lib/collections';
import type { Point3 } from '@adventkit/lib/points';

/** A junction box. Every list of them here is in order of `x`. */
export interface Box extends Point3 {
  readonly line: number;
}

/** Two boxes, by their places in the list. */
export interface Pair {
  readonly a: number;
  readonly b: number;
  /** The square of their distance. */
  readonly distance: number;
  /** Settles ties. */
  readonly rank: number;
}

/** So many of the nearest pairs, in order. */
export function nearestPairs(boxes: Box[], count: number): Pair[] {
  let pairs: Pair[] = [];
  let limit = Infinity;
  // Neighbours in the list go first, since they soon give a tight limit.
  for (let gap = 1, isInReach = count > 0; isInReach; gap++) {
    isInReach = false;
    for (let a = 0, b = gap; b < boxes.length; a++, b++) {
      if ((boxes[b]!.x - boxes[a]!.x) ** 2 > limit) continue;
      isInReach = true;
      if (squaredDistance(boxes[a]!, boxes[b]!) <= limit) pairs.push(pairOf(boxes, a, b));
    }
    if (pairs.length < 2 * count) continue;
    pairs = pairs.sort(compare).slice(0, count);
    limit = pairs.at(-1)!.distance;
  }
  return pairs.sort(compare).slice(0, count);
}

/** The largest first. */
export function circuitSizes(boxes: Box[], pairs: Pair[]): number[] {
  const circuits = new UnionFind(boxes.length);
  for (const { a, b } of pairs) circuits.union(a, b);
  return circuits.sizes();
}

/** Borůvka's method: in each round, every circuit joins the one that is nearest to it. */
export function lastPair(boxes: Box[]): Pair {
  const circuits = new UnionFind(boxes.length);
  const joined: Pair[] = [];
  while (circuits.count > 1) {
    const roots = boxes.map((_, box) => circuits.find(box));
    for (const pair of waysOut(boxes, roots)) if (pair && circuits.union(pair.a, pair.b)) joined.push(pair);
  }
  return joined.reduce((last, pair) => (compare(pair, last) > 0 ? pair : last));
}

/** For each circuit, under its root, the nearest pair that leaves it. */
function waysOut(boxes: Box[], roots: number[]): (Pair | undefined)[] {
  const best = new Array<Pair | undefined>(boxes.length);
  boxes.forEach((box, a) => {
    const root = roots[a]!;
    let limit = best[root]?.distance ?? Infinity;
    for (let step = -1; step <= 1; step += 2) {
      for (let b = a + step; b >= 0 && b < boxes.length && (boxes[b]!.x - box.x) ** 2 <= limit; b += step) {
        if (roots[b] === root || squaredDistance(box, boxes[b]!) > limit) continue;
        const pair = pairOf(boxes, a, b);
        if (!best[root] || compare(pair, best[root]) < 0) best[root] = pair;
        limit = pair.distance;
      }
    }
  });
  return best;
}

export function squaredDistance(a: Point3, b: Point3): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2;
}

function pairOf(boxes: Box[], a: number, b: number): Pair {
  const [one, other] = [boxes[a]!, boxes[b]!];
  const rank = Math.min(one.line, other.line) * boxes.length + Math.max(one.line, other.line);
  return { a, b, distance: squaredDistance(one, other), rank };
}

function compare(one: Pair, other: Pair): number {
  return one.distance - other.distance || one.rank - other.rank;
}
