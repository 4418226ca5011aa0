import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { largestBasins } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a low point that is only level',
    if: 'a location is a low point when no neighbour is lower, even if one is as high',
    part1(cave) {
      const low = cave.findAll((height, at) =>
        cave.neighbours(at).every((other) => cave.at(other)! >= height),
      );
      return sum(low, (at) => cave.at(at)! + 1);
    },
  },
  {
    name: 'basins rise by one',
    if: 'a basin spreads only to a neighbour that is exactly 1 higher',
    part2: (cave, show) => largestBasins(cave, show, (from, to) => to === from + 1),
  },
]);
