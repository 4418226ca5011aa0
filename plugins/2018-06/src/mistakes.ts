import { mistakes } from '@adventkit/core';
import { bounds, max, type Point } from '@adventkit/lib';
import Working, { areasOf, safeRegion } from './explain.js';

export default mistakes(Working, [
  {
    name: 'ties go to the first',
    if: 'a location that is equally close to two coordinates goes to the first of them',
    failsExamples: [2],
    part1: (places, show) =>
      max(
        areasOf(places, show, (distances) => distances.indexOf(Math.min(...distances))),
        ({ area, infinite }) => (infinite ? 0 : area),
      ),
  },
  {
    name: 'only the outermost are infinite',
    if: 'an area counts as infinite only when its own coordinate is on the edge of the box around them all',
    failsExamples: [2],
    part1(places, show) {
      const box = bounds(places);
      const isOutermost = ({ x, y }: Point): boolean =>
        [box.min, box.max].some((end) => x === end.x || y === end.y);
      return max(areasOf(places, show), ({ area }, at) => (isOutermost(places[at]!) ? 0 : area));
    },
  },
  {
    name: 'no area is infinite',
    if: 'the largest area within the box around the coordinates is taken, even one that reaches its edge and so never ends',
    failsExamples: [2],
    part1: (places, show) => max(areasOf(places, show), ({ area }) => area),
  },
  {
    name: 'the limit is safe too',
    if: 'a location whose total distance is exactly the limit counts as safe',
    failsExamples: [1],
    part2: (places, _show, { limit }) => safeRegion(places, limit + 1).length,
  },
]);
