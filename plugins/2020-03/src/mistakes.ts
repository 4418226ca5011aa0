import { mistakes } from '@adventkit/core';
import { exactProduct, point } from '@adventkit/lib';
import Working, { trees } from './explain.js';
import { SLOPES } from './index.js';

export default mistakes(Working, [
  {
    name: 'right on every row',
    if: 'the slope that goes down 2 also moves right on the row that it skips',
    failsExamples: [1],
    part2: (map, show) => exactProduct(SLOPES, ({ x, y }) => trees(map, point(x * y, y), show)),
  },
]);
