import { mistakes } from '@adventkit/core';
import Working, { beside, steamAround, surface } from './explain.js';

export default mistakes(Working, [
  {
    name: 'pockets of one cube',
    if: 'air counts as trapped only where a single cube of it has lava on all six sides',
    part2: (lava, show) => surface(lava, show, (air) => !beside(air).every((cube) => lava.has(cube))),
  },
  {
    name: 'no steam below zero',
    if: 'the steam never goes to a coordinate of -1, so it misses the outer faces of the cubes at 0',
    part2(lava, show) {
      const steam = steamAround(lava, ({ x, y, z }) => Math.min(x, y, z) >= 0);
      return surface(lava, show, (air) => steam.has(air));
    },
  },
]);
