import { mistakes } from '@adventkit/core';
import { dijkstra, DIRECTIONS, dot, move, RIGHT, UP, type Point } from '@adventkit/lib';
import Working, { race } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a free first turn',
    if: 'the reindeer may set out to the north without paying for the turn from east',
    failsExamples: [1, 2],
    part1: (maze) => race(maze, [UP, RIGHT]).cost!,
  },
  {
    name: 'a tile is visited once',
    if: 'only the best score of each tile is kept, though a dearer arrival that faces another way can do better later',
    part1: (maze) =>
      dijkstra<[tile: Point, way: Point]>({
        starts: [[maze.find('S'), RIGHT]],
        key: ([tile]) => tile,
        next([tile, way], reach) {
          for (const to of DIRECTIONS)
            if (maze.at(move(tile, to)) !== '#') reach([move(tile, to), to], 1 + 1000 * (1 - dot(way, to)));
        },
        isGoal: ([tile]) => maze.at(tile) === 'E',
      }).cost!,
  },
]);
