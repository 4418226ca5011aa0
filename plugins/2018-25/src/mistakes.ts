import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Working, { areNear } from './explain.js';

export default mistakes(Working, [
  {
    name: 'constellations never merge',
    if: 'a point that is near two constellations joins one of them, and they stay apart',
    part1: (points) =>
      count(points, (star, index) => !points.slice(0, index).some((earlier) => areNear(star, earlier))),
  },
]);
