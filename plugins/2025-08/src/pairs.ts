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

/** So many of the nearest pairs, in no order. */
export function nearestPairs(boxes: Box[], count: number): Pair[] {
  let pairs: Pair[] = [];
  let limit = Infinity;
  const keepNearest = (): void => {
    limit = new Float64Array(pairs.map(({ distance }) => distance)).sort()[count - 1]!;
    pairs = pairs.filter(({ distance }) => distance <= limit);
    if (pairs.length > count) pairs = pairs.sort(compare).slice(0, count);
  };
  // Neighbours in the list go first, since they soon give a tight limit.
  for (let gap = 1; count > 0 && addPairs(pairs, boxes, gap, limit); gap++)
    if (pairs.length >= 2 * count) keepNearest();
  if (count > 0 && pairs.length > count) keepNearest();
  return pairs;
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

/**
 * The nearest pair that leaves any group of boxes is joined no later than the last pair. So the latest of those that
 * is known bounds the last from below, and any pair within that bound may be joined, in any order. Small circuits go
 * first, since they have fewest boxes to search from. Once all are one, the bound is the last pair.
 */
export function lastPair(boxes: Box[]): Pair {
  const circuitOf = boxes.map((_, box) => [box]);
  let last: Pair = { a: 0, b: 0, distance: -1, rank: 0 };
  for (let most = 1; most < boxes.length; most *= 2) {
    for (let box = 0; box < boxes.length; box++) {
      while (circuitOf[box]!.length <= most && circuitOf[box]!.length < boxes.length) {
        const pair = wayOut(boxes, circuitOf, circuitOf[box]!, last);
        if (compare(pair, last) > 0) last = pair;
        const joined = circuitOf[pair.b]!;
        for (const member of circuitOf[box]!) (circuitOf[member] = joined).push(member);
      }
    }
  }
  return last;
}

/** A pair that leaves a circuit: the first found that is nearer than `enough`, or else the nearest. */
function wayOut(boxes: Box[], circuitOf: number[][], circuit: number[], enough: Pair): Pair {
  let best: Pair | undefined;
  let limit = Infinity;
  for (const a of circuit) {
    const box = boxes[a]!;
    for (let step = -1; step <= 1; step += 2) {
      for (let b = a + step; b >= 0 && b < boxes.length; b += step) {
        const across = boxes[b]!.x - box.x;
        if (across * across > limit) break;
        if (squaredDistance(box, boxes[b]!) > limit || circuitOf[b] === circuit) continue;
        const pair = pairOf(boxes, a, b);
        if (compare(pair, enough) < 0) return pair;
        if (!best || compare(pair, best) < 0) best = pair;
        limit = pair.distance;
      }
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
