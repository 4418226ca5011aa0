import { mistakes } from '@adventkit/core';
import { count, max, pairs, point, type Point } from '@adventkit/lib';
import Working, { largestFirst } from './explain.js';
import { area } from './rectangles.js';

const isBetween = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;

function isRedOrGreen(corners: Point[], { x, y }: Point): boolean {
  const edges = corners.map((a, at) => [a, corners.at(at - 1)!] as const);
  const isOnEdge = edges.some(([a, b]) => isBetween(x, a.x, b.x) && isBetween(y, a.y, b.y));
  return isOnEdge || count(edges, ([a, b]) => a.x < x && a.y <= y !== b.y <= y) % 2 === 1;
}

export default mistakes(Working, [
  {
    name: 'one added inside the absolute value',
    if: 'a side is taken as |a - b + 1|, and not as |a - b| + 1',
    part1: (corners) => max(pairs(corners), ([a, b]) => Math.abs(a.x - b.x + 1) * Math.abs(a.y - b.y + 1)),
  },
  {
    name: 'only the corners are checked',
    if: 'a rectangle is accepted when its four corners are red or green, though the loop cuts into it between them',
    part2(corners) {
      const fits = ([a, b]: [Point, Point]): boolean =>
        isRedOrGreen(corners, point(a.x, b.y)) && isRedOrGreen(corners, point(b.x, a.y));
      return area(...largestFirst(corners).find(fits)!);
    },
  },
]);
