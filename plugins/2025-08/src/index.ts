// Playground: https://adventofcode.com/2025/day/8
// The pair that makes one circuit is the longest edge of the minimum spanning tree, so no part needs every pair sorted.
// With the boxes in order of X, a search for near ones stops where X alone is too far. Of two pairs that are equally
// far apart, the one that is listed first is joined first.
import { between, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { product, sortBy } from '@adventkit/lib/collections';
import { circuitSizes, lastPair, nearestPairs, type Box } from './pairs.js';

export { generate } from './generate.js';

const params = { connections: 1000 };
type Params = typeof params;

/** Keeps every squared distance exact. */
const coordinate = between(-25_000_000, 25_000_000);

export default class Playground extends Solution<Box[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Box[] {
    const boxes = input.each`${coordinate},${coordinate},${coordinate}`.map(([x, y, z], line) => ({
      x,
      y,
      z,
      line,
    }));
    if (boxes.length < 2) input.fail('expected two junction boxes or more');
    return sortBy(boxes, ({ x }) => x);
  }

  part1(boxes: Box[], { connections }: Params): number {
    const sizes = circuitSizes(boxes, nearestPairs(boxes, connections));
    if (sizes.length < 3) {
      refuse(
        `${connections} connections leave fewer than three circuits. For the example, add --param connections=10`,
      );
    }
    return product(sizes.slice(0, 3));
  }

  part2(boxes: Box[]): Integer {
    const { a, b } = lastPair(boxes);
    return multiply(boxes[a]!.x, boxes[b]!.x);
  }
}
