import { mistakes } from '@adventkit/core';
import { point, RIGHT } from '@adventkit/lib';
import Working, { energised } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the first tile is skipped',
    if: 'the beam moves off the top left tile before it looks at it, though a mirror or a splitter can stand there',
    part1: (floor) => energised(floor, [point(1, 0), RIGHT]).add(point(0, 0)).size,
  },
]);
