import { mistakes } from '@adventkit/core';
import Working, { walk } from './explain.js';

export default mistakes(Working, [
  {
    name: 'levels outside the outermost',
    if: 'the outer portals work on the outermost level too, and lead to levels beyond it',
    part2: (maze, show) => walk(maze, show, (level, isOuter) => level + (isOuter ? -1 : 1)),
  },
]);
