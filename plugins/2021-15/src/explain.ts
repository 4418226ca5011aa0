import { working, type Show } from '@adventkit/core';
import { dijkstra, Grid, point, samePoint } from '@adventkit/lib';
import Day from './index.js';

export function fullMap(tile: Grid<number>): Grid<number> {
  const { width, height } = tile;
  return Grid.filled(5 * width, 5 * height, ({ x, y }) => {
    const risk = tile.at(point(x % width, y % height))! + Math.floor(x / width) + Math.floor(y / height);
    return risk > 9 ? risk - 9 : risk;
  });
}

export function lowestRisk(cave: Grid<number>, show: Show): number {
  show.limit(cave.width * cave.height, 300_000, 'positions');
  const end = point(cave.width - 1, cave.height - 1);
  const search = dijkstra({
    starts: [point(0, 0)],
    isGoal: (at) => samePoint(at, end),
    next: (at, reach) => {
      for (const to of cave.neighbours(at)) reach(to, cave.at(to));
    },
  });
  const path = search.path();
  show.map('A safest path', cave, { path });
  show.table(path.slice(1).map((at) => ({ enters: at, risk: cave.at(at), total: search.costTo(at) })));
  return search.cost!;
}

export default working(Day, {
  parse: (input) => Grid.digits(input),
  part1: lowestRisk,
  part2: (tile, show) => lowestRisk(fullMap(tile), show),
});
