import { mistakes } from '@adventkit/core';
import { count, PointSet } from '@adventkit/lib';
import Working, { inside, loopOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'only ground is enclosed',
    if: 'only ground counts as enclosed, and not the pipes that are no part of the loop',
    part2: (maze) => count(inside(maze, loopOf(maze)), (at) => maze.at(at) === '.'),
  },
  {
    name: 'the start is never crossed',
    if: 'the crossings of a row are counted at `|`, `L` and `J`, and S is left as it is though it stands for one of them',
    part2(maze) {
      const loop = loopOf(maze);
      return inside(maze, loop, new PointSet(loop.filter((at) => '|LJ'.includes(maze.at(at)!)))).length;
    },
  },
]);
