import { mistakes } from '@adventkit/core';
import { manhattan } from '@adventkit/lib';
import Working from './explain.js';

export default mistakes(Working, [
  {
    name: 'walled-in plots count',
    if: 'every plot that is near enough by rows and columns counts, even one that rocks shut in',
    failsExamples: [1, 3],
    part1(garden, _, { steps }) {
      const start = garden.find('S');
      return garden.count(
        (tile, at) =>
          tile !== '#' && manhattan(at, start) <= steps && (steps - manhattan(at, start)) % 2 === 0,
      );
    },
  },
]);
