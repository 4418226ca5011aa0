import { mistakes } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Working, { angleOf, linesFrom } from './explain.js';

export default mistakes(Working, [
  {
    name: 'whole degrees',
    if: 'angles are cut to whole degrees, so asteroids that are nearly in line hide each other',
    part1: ({ asteroids }) =>
      max(asteroids, (at) => linesFrom(at, asteroids, (offset) => Math.floor(angleOf(offset))).size),
  },
]);
