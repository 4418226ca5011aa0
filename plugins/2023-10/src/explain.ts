import { working } from '@adventkit/core';
import {
  count,
  DIRECTIONS,
  Grid,
  move,
  point,
  PointSet,
  range,
  samePoint,
  windows,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';
import { OPENINGS } from './pipes.js';

/** The tiles of the loop in order, from the start and back to it. */
export function loopOf(maze: Grid): Point[] {
  const start = maze.find('S');
  const ends = (at: Point): Point[] =>
    OPENINGS[maze.at(at) ?? '.']?.map((side) => move(at, DIRECTIONS[side]!)) ?? [];
  const walks = maze.neighbours(start).map((first) => {
    const tiles = [start, first];
    for (;;) {
      const [before, at] = tiles.slice(-2) as [Point, Point];
      const onward = ends(at).filter((end) => !samePoint(end, before));
      if (onward.length !== 1) return tiles;
      tiles.push(onward[0]!);
    }
  });
  return walks.find((tiles) => samePoint(tiles.at(-1)!, start))!;
}

/** The tiles of the loop that lead on to the row above. */
function risers(loop: Point[]): PointSet {
  return new PointSet(windows(loop, 2).flatMap(([a, b]) => (a.y === b.y ? [] : [a.y > b.y ? a : b])));
}

/** A tile is inside if an odd number of risers stand to the left of it. */
export function inside(maze: Grid, loop: Point[], crossed = risers(loop)): Point[] {
  const pipes = new PointSet(loop);
  return maze.findAll(
    (_, at) => !pipes.has(at) && count(range(at.x), (x) => crossed.has(point(x, at.y))) % 2 === 1,
  );
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(maze, show) {
    const loop = loopOf(maze);
    const farthest = (loop.length - 1) / 2;
    show.map('The loop, and its farthest tile', maze, { path: loop, '*': [loop[farthest]!] });
    show.note(`The loop has ${loop.length - 1} tiles, and the farthest is half way round.`);
    return farthest;
  },
  part2(maze, show) {
    const loop = loopOf(maze);
    const [pipes, enclosed] = [new PointSet(loop), inside(maze, loop)];
    show.map(
      'The loop alone, and what it encloses',
      maze.map((tile, at) => (pipes.has(at) ? tile : '.')),
      { I: enclosed },
    );
    return enclosed.length;
  },
});
