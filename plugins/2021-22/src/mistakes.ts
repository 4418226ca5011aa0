import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'far cuboids pulled in',
    if: 'both ends of each range are clamped to -50..50, so a cuboid that lies wholly outside lands on the edge',
    part: 1,
    edit: (text) => text.replace(/-?\d+/g, (end) => String(Math.min(Math.max(Number(end), -50), 50))),
  },
]);
