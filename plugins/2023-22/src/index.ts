// Sand Slabs: https://adventofcode.com/2023/day/22
// Bricks settle from the lowest up, onto a map of the topmost bricks. A brick falls when another goes only if every
// chain of supports to the ground runs through that one: its dominator. A brick's nearest dominator is the common
// ancestor of its supports in the tree of dominators. Safe bricks are that tree's leaves, and depths count the falls.
//
//   DDD       A        D lies on B and C, so its nearest dominator is their common ancestor, A. The three leaves
//   B C     / | \      are safe to take out. Each has one brick above it in the tree, so there are three falls
//   AAA    B  C  D     in all, and all are when A goes.
import { between, pattern, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Cube = [x: number, y: number, z: number];

interface Settled {
  readonly top: number;
  /** Its top in the snapshot. */
  readonly formerTop: number;
  /** The nearest brick whose loss would bring it down, or the ground. The ground has none. */
  readonly dominator: Settled | undefined;
  /** How many dominators it has, the ground included. */
  readonly depth: number;
}

const WIDTH = 1000;
const end = pattern`${between(0, WIDTH - 1)},${between(0, WIDTH - 1)},${between(1, Infinity)}`;
const brick = pattern`${end}~${end}`.where(
  ([a, b]) => Number(a[0] !== b[0]) + Number(a[1] !== b[1]) + Number(a[2] !== b[2]) <= 1,
  'a brick in one straight line',
);

export default class SandSlabs extends Solution<Settled[]> {
  static parseOnce = true;

  parse(input: Input): Settled[] {
    const snapshot = input.each`${brick}`.map(([ends]) => ends);
    return settle(snapshot, input);
  }

  part1(bricks: Settled[]): number {
    const unsafe = new Set(bricks.filter(({ depth }) => depth > 1).map(({ dominator }) => dominator));
    return bricks.length - unsafe.size;
  }

  part2(bricks: Settled[]): number {
    return sum(bricks, ({ depth }) => depth - 1);
  }
}

function settle(snapshot: [Cube, Cube][], input: Input): Settled[] {
  const ground: Settled = { top: 0, formerTop: 0, dominator: undefined, depth: 0 };
  /** The highest brick so far on each square, at `x * WIDTH + y`. */
  const topmost = new Map<number, Settled>();
  const falling = snapshot.map(([a, b], index) => ({ a, b, index, bottom: Math.min(a[2], b[2]) }));
  falling.sort((p, q) => p.bottom - q.bottom);
  return falling.map(({ a, b, index, bottom }) => {
    const [from, to] = [a[0] * WIDTH + a[1], b[0] * WIDTH + b[1]];
    const [first, last, step] = [Math.min(from, to), Math.max(from, to), a[0] === b[0] ? 1 : WIDTH];
    let floor = 0;
    let dominator = ground;
    for (let at = first; at <= last; at += step) {
      const below = topmost.get(at) ?? ground;
      if (below.formerTop >= bottom) input.record(index).fail('this brick overlaps another');
      if (below.top >= floor) dominator = below.top > floor ? below : commonAncestor(dominator, below);
      floor = Math.max(floor, below.top);
    }
    const rise = Math.abs(a[2] - b[2]);
    const settled = {
      top: floor + 1 + rise,
      formerTop: bottom + rise,
      dominator,
      depth: dominator.depth + 1,
    };
    for (let at = first; at <= last; at += step) topmost.set(at, settled);
    return settled;
  });
}

function commonAncestor(a: Settled, b: Settled): Settled {
  while (a !== b) {
    if (a.depth > b.depth) a = a.dominator!;
    else b = b.dominator!;
  }
  return a;
}
