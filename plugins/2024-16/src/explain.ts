import { working } from '@adventkit/core';
import {
  dijkstra,
  Grid,
  move,
  PointSet,
  RIGHT,
  samePoint,
  turnLeft,
  turnRight,
  windows,
  type Point,
  type SearchResult,
} from '@adventkit/lib';
import Day from './index.js';

type Reindeer = [tile: Point, way: Point];

export function race(maze: Grid, facings = [RIGHT]): SearchResult<Reindeer> {
  return dijkstra<Reindeer>({
    starts: facings.map((way) => [maze.find('S'), way]),
    next([tile, way], reach) {
      if ((maze.at(move(tile, way)) ?? '#') !== '#') reach([move(tile, way), way], 1);
      for (const turned of [turnLeft(way), turnRight(way)]) reach([tile, turned], 1000);
    },
    isGoal: ([tile]) => maze.at(tile) === 'E',
    allPaths: true,
  });
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(maze, show) {
    const search = race(maze);
    const route = search.path();
    const steps = windows(route, 2).flatMap(([[from], [to]]) => (samePoint(from, to) ? [] : [to]));
    show.map('A best path', maze, { path: [maze.find('S'), ...steps] });
    show.note(
      `It starts facing east, and takes ${steps.length} steps and ${route.length - 1 - steps.length} turns.`,
    );
    return search.cost!;
  },
  part2(maze, show) {
    const search = race(maze);
    const tiles = new PointSet(search.bestStates().map(([tile]) => tile));
    show.map('The tiles on a best path', maze, { O: tiles });
    show.row({ 'best score': search.cost, 'paths with it': search.countPaths() });
    return tiles.size;
  },
});
