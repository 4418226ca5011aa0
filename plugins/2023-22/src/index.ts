// Sand Slabs: https://adventofcode.com/2023/day/22
// Bricks settle from the lowest up, onto a map of the topmost bricks. A brick falls when another goes only if every
// chain of supports to the ground runs through that one: its dominator. A brick's nearest dominator is the common
// ancestor of its supports in the tree of dominators. Safe bricks are that tree's leaves, and depths count the falls.
//
//   DDD       A        D lies on B and C, so its nearest dominator is their common ancestor, A. The three leaves
//   B C     / | \      are safe to take out. Each has one brick above it in the tree, so there are three falls
//   AAA    B  C  D     in all, and all are when A goes.
import { between, pattern, Solution, type Input } from '@adventkit/core';
import { count, groupBy, max, sortBy, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Brick = [x1: number, y1: number, z1: number, x2: number, y2: number, z2: number];

interface Settled {
  readonly top: number;
  /** Its top in the snapshot. */
  readonly formerTop: number;
  /** The nearest brick whose loss would bring it down, or the ground. The ground has none. */
  readonly dominator: Settled | undefined;
  /** How many dominators it has, the ground included. */
  readonly depth: number;
  isLeaf: boolean;
}

const [across, height] = [between(0, 999), between(1, Infinity)];
const brick = pattern`${across},${across},${height}~${across},${across},${height}`.where(
  ([x1, y1, z1, x2, y2, z2]) => Number(x1 !== x2) + Number(y1 !== y2) + Number(z1 !== z2) <= 1,
  'a brick in one straight line',
);

export default class SandSlabs extends Solution<Settled[]> {
  static parseOnce = true;

  parse(input: Input): Settled[] {
    const snapshot = input.each`${brick}`.map(([ends]) => ends);
    return settle(snapshot, input);
  }

  part1(bricks: Settled[]): number {
    return count(bricks, ({ isLeaf }) => isLeaf);
  }

  part2(bricks: Settled[]): number {
    return sum(bricks, ({ depth }) => depth - 1);
  }
}

function settle(snapshot: Brick[], input: Input): Settled[] {
  const ground: Settled = { top: 0, formerTop: 0, dominator: undefined, depth: 0, isLeaf: false };
  const width = 1 + max(snapshot, ([x1, y1, , x2, y2]) => Math.max(x1, y1, x2, y2));
  /** The highest brick so far on each square, at `x * width + y`. */
  const topmost = new Array<Settled>(width * width).fill(ground);

  const drop = (brick: Brick): Settled => {
    const [x1, y1, z1, x2, y2, z2] = brick;
    const first = Math.min(x1, x2) * width + Math.min(y1, y2);
    const last = Math.max(x1, x2) * width + Math.max(y1, y2);
    const step = x1 === x2 ? 1 : width;
    let floor = 0;
    let dominator = ground;
    for (let at = first; at <= last; at += step) {
      const below = topmost[at]!;
      if (below.formerTop >= Math.min(z1, z2))
        input.record(snapshot.indexOf(brick)).fail('this brick overlaps another');
      if (below.top >= floor) dominator = below.top > floor ? below : commonAncestor(dominator, below);
      floor = Math.max(floor, below.top);
    }
    dominator.isLeaf = false;
    const top = floor + 1 + Math.abs(z1 - z2);
    const settled = { top, formerTop: Math.max(z1, z2), dominator, depth: dominator.depth + 1, isLeaf: true };
    for (let at = first; at <= last; at += step) topmost[at] = settled;
    return settled;
  };

  const layers = groupBy(snapshot, ([, , z1, , , z2]) => Math.min(z1, z2));
  const pile: Settled[] = [];
  for (const bottom of sortBy(layers.keys())) for (const brick of layers.get(bottom)!) pile.push(drop(brick));
  return pile;
}

function commonAncestor(a: Settled, b: Settled): Settled {
  while (a !== b) {
    if (a.depth > b.depth) a = a.dominator!;
    else b = b.dominator!;
  }
  return a;
}
