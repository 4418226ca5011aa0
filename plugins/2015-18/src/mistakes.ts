import { mistakes } from '@adventkit/core';
import { ALL_DIRECTIONS, mod, move, point, type Point } from '@adventkit/lib';
import Working, { lightCorners, litAfter, step } from './explain.js';

export default mistakes(Working, [
  {
    name: 'corners lit late',
    if: 'the corners are turned on after each step, but not before the first',
    failsExamples: [2],
    part2: (yard, show, { steps }) => litAfter(yard, show, steps, (before) => lightCorners(step(before))),
  },
  {
    name: 'rows run together',
    if: "the lights are kept in one long list, so that a row's last light is a neighbour of the next row's first",
    failsExamples: [1],
    part1(yard, show, { steps }) {
      const wrap = ({ x, y }: Point): Point => point(mod(x, yard.width), y + Math.floor(x / yard.width));
      const around = (at: Point): Point[] => ALL_DIRECTIONS.map((way) => wrap(move(at, way)));
      return litAfter(yard, show, steps, (before) => step(before, around));
    },
  },
]);
