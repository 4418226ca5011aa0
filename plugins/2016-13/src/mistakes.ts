import { mistakes } from '@adventkit/core';
import { bitCount, DIRECTIONS, floodFill, move, point, type Point } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'outside the building',
    if: 'a place with a negative x or y may be entered',
    part2(favourite, _, { steps }) {
      const isOpen = ({ x, y }: Point): boolean =>
        bitCount(Math.abs(favourite + (x + y) ** 2 + 3 * x + y)) % 2 === 0;
      return floodFill({
        starts: [point(1, 1)],
        maxCost: steps,
        next(at, reach) {
          for (const way of DIRECTIONS) if (isOpen(move(at, way))) reach(move(at, way));
        },
      }).length;
    },
  },
  {
    name: 'a step short',
    if: 'the places that take exactly 50 steps are left out',
    failsExamples: [1],
    part2: (favourite, _, params) => new Day().part2(favourite, { ...params, steps: params.steps - 1 }),
  },
]);
