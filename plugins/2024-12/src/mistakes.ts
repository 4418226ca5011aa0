import { mistakes } from '@adventkit/core';
import {
  count,
  DIRECTIONS,
  DOWN,
  groupBy,
  LEFT,
  move,
  PointSet,
  RIGHT,
  sum,
  UP,
  type Point,
} from '@adventkit/lib';
import Working, { fenced, totalPrice } from './explain.js';

export default mistakes(Working, [
  {
    name: 'crossing fences',
    if: 'two fences in one line count as one side though they face opposite ways, where a region touches itself at a corner',
    failsExamples: [3],
    part2(garden, show) {
      const lines = (region: Point[], before: Point, after: Point, along: Point): number => {
        const pieces = new PointSet([...fenced(region, after)].map((plot) => move(plot, after))).union(
          fenced(region, before),
        );
        return count(pieces, (piece) => !pieces.has(move(piece, along)));
      };
      return totalPrice(
        garden,
        show,
        'sides',
        (region) => lines(region, UP, DOWN, RIGHT) + lines(region, LEFT, RIGHT, DOWN),
      );
    },
  },
  {
    name: 'fences sorted as text',
    if: 'the pieces of fence in a line are sorted as text, so that 10 comes before 9',
    part2(garden, show) {
      const sides = (region: Point[], out: Point): number =>
        sum(groupBy(fenced(region, out), ({ x, y }) => (out.x === 0 ? y : x)).values(), (line) => {
          const places = line.map(({ x, y }) => (out.x === 0 ? x : y)).sort();
          return count(places, (place, index) => places[index - 1] !== place - 1);
        });
      return totalPrice(garden, show, 'sides', (region) => sum(DIRECTIONS, (out) => sides(region, out)));
    },
  },
]);
