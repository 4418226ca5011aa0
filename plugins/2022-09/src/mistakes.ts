import { mistakes } from '@adventkit/core';
import { point } from '@adventkit/lib';
import Working, { tailVisits } from './explain.js';

export default mistakes(Working, [
  {
    name: 'no knot ever lags by two both ways',
    if: 'a knot always lands in the row or column of the one ahead, even when that is two away in both directions',
    part2: (path, show) =>
      tailVisits(path, show, 10, (knot, ahead) =>
        Math.abs(ahead.x - knot.x) > 1
          ? point((knot.x + ahead.x) / 2, ahead.y)
          : point(ahead.x, (knot.y + ahead.y) / 2),
      ).size,
  },
  {
    name: 'one digit of a distance',
    if: 'only the first digit of a distance is read, so that `R 17` is one step',
    failsExamples: [2],
    edit: (text) => text.replace(/(\d)\d+/g, '$1'),
  },
]);
