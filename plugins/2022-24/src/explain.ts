import { working, type Show } from '@adventkit/core';
import {
  breadthFirst,
  DIRECTIONS,
  Grid,
  mod,
  move,
  point,
  samePoint,
  windows,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** A tile has a blizzard on it if one that blows its way started so many tiles back, round the valley. */
function isClear(valley: Grid, at: Point, minute: number): boolean {
  if ((valley.at(at) ?? '#') === '#') return false;
  if (at.y === 0 || at.y === valley.height - 1) return true;
  return DIRECTIONS.every(({ x, y }, index) => {
    const start = point(
      1 + mod(at.x - 1 - x * minute, valley.width - 2),
      1 + mod(at.y - 1 - y * minute, valley.height - 2),
    );
    return valley.at(start) !== '^>v<'[index];
  });
}

function travel(valley: Grid, show: Show, trips: number): number {
  show.limit(valley.width * valley.height, 2000, 'tiles');
  const doors = [0, valley.height - 1].map((y) => point(valley.row(y).indexOf('.'), y));
  let now = 0;
  for (let trip = 0; trip < trips; trip++) {
    const [from, goal] = [doors[trip % 2]!, doors[1 - (trip % 2)]!];
    const search = breadthFirst<[at: Point, minute: number]>({
      starts: [[from, now]],
      next([at, minute], reach) {
        for (const to of [at, ...valley.neighbours(at)])
          if (isClear(valley, to, minute + 1)) reach([to, minute + 1]);
      },
      isGoal: ([at]) => samePoint(at, goal),
    });
    const moves = windows(search.path(), 2).map(
      ([[a], [b]]) => '.^>v<'[1 + DIRECTIONS.findIndex((way) => samePoint(move(a, way), b))],
    );
    show.row({
      from,
      to: goal,
      'sets out': now,
      arrives: now + search.cost!,
      'moves, with a dot for a wait': moves.join(''),
    });
    now += search.cost!;
  }
  return now;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (valley, show) => travel(valley, show, 1),
  part2: (valley, show) => travel(valley, show, 3),
});
