import { mistakes } from '@adventkit/core';
import Working, { rescue } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a tool that the region forbids',
    if: 'a new tool has to suit only the next region, and not the one in which it is taken out',
    part2: (scan) => rescue(scan, true).cost,
  },
]);
