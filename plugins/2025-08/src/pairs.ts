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
  for (let gap = 1; count > 0 && addPairs(pairs, boxes, gap, limit); gap++) {
    if (pairs.length < 2 * count) continue;
    limit = new Float64Array(pairs.map(({ distance }) => distance)).sort()[count - 1]!;
    pairs = pairs.filter(({ distance }) => distance <= limit);
    if (pairs.length > count) pairs = pairs.sort(compare).slice(0, count);
  }
  return pairs.sort(compare).slice(0, count);
}

/** Adds the pairs within the limit that are `gap` places apart, and says whether a wider gap could have any. */
function addPairs(pairs: Pair[], boxes: Box[], gap: number, limit: number): boolean {
  let isInReach = false;
  for (let a = 0, b = gap; b < boxes.length; a++, b++) {
    const across = boxes[b]!.x - boxes[a]!.x;
    if (across * across > limit) continue;
    isInReach = true;
    if (squaredDistance(boxes[a]!, boxes[b]!) <= limit) pairs.push(pairOf(boxes, a, b));
  }
  return isInReach;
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
  const clearances = new Float64Array(boxes.length);
  while (circuits.count > 1) {
    const roots = boxes.map((_, box) => circuits.find(box));
    for (const pair of waysOut(boxes, roots, clearances))
      if (pair && circuits.union(pair.a, pair.b)) joined.push(pair);
  }
  return joined.reduce((last, pair) => (compare(pair, last) > 0 ? pair : last));
}

/**
 * For each circuit, under its root, the nearest pair that leaves it. No other circuit is nearer to a box than its
 * clearance, which stays true as the circuits grow.
 */
function waysOut(boxes: Box[], roots: number[], clearances: Float64Array): (Pair | undefined)[] {
  const best = new Array<Pair | undefined>(boxes.length);
  for (let a = 0; a < boxes.length; a++) {
    const known = best[roots[a]!];
    if (known && known.distance < clearances[a]!) continue;
    const pair = wayOut(boxes, roots, a, known);
    best[roots[a]!] = pair;
    clearances[a] = pair.distance;
  }
  return best;
}

/** The nearest pair from a box to another circuit, unless `best` is nearer. */
function wayOut(boxes: Box[], roots: number[], a: number, best: Pair | undefined): Pair {
  const box = boxes[a]!;
  let limit = best?.distance ?? Infinity;
  for (let step = -1; step <= 1; step += 2) {
    for (let b = a + step; b >= 0 && b < boxes.length; b += step) {
      const across = boxes[b]!.x - box.x;
      if (across * across > limit) break;
      if (roots[b] === roots[a] || squaredDistance(box, boxes[b]!) > limit) continue;
      const pair = pairOf(boxes, a, b);
      if (!best || compare(pair, best) < 0) best = pair;
      limit = pair.distance;
    }
  }
  return best!;
}

export function squaredDistance(a: Point3, b: Point3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return x * x + y * y + z * z;
}

function pairOf(boxes: Box[], a: number, b: number): Pair {
  const one = boxes[a]!;
  const other = boxes[b]!;
  const rank = Math.min(one.line, other.line) * boxes.length + Math.max(one.line, other.line);
  return { a, b, distance: squaredDistance(one, other), rank };
}

function compare(one: Pair, other: Pair): number {
  return one.distance - other.distance || one.rank - other.rank;
}
