import { mistakes } from '@adventkit/core';
import Working, { bestRoute } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a fixed start',
    if: 'every route starts at the first place in the list',
    failsExamples: [1],
    part1: (map, show) => bestRoute(map, show, 1, map.nodes.slice(0, 1)),
    part2: (map, show) => bestRoute(map, show, -1, map.nodes.slice(0, 1)),
  },
]);
