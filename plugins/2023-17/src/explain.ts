import { working, type Show } from '@adventkit/core';
import {
  dijkstra,
  DOWN,
  Grid,
  move,
  point,
  RIGHT,
  samePoint,
  turnLeft,
  turnRight,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** Where it is, which way it faces, and how many blocks it has gone that way. */
type Crucible = [block: Point, way: Point, run: number];

function leastHeatLoss(city: Grid<number>, show: Show, shortest: number, longest: number): number {
  show.limit(city.width * city.height, 5000, 'blocks');
  const factory = point(city.width - 1, city.height - 1);
  const search = dijkstra<Crucible>({
    starts: [RIGHT, DOWN].map((way) => [point(0, 0), way, 0]),
    next([block, way, run], reach) {
      const go = (to: Point, length: number): void => {
        if (city.has(move(block, to))) reach([move(block, to), to, length], city.at(move(block, to)));
      };
      if (run < longest) go(way, run + 1);
      if (run >= shortest) [turnLeft(way), turnRight(way)].forEach((turned) => go(turned, 1));
    },
    isGoal: ([block, , run]) => samePoint(block, factory) && (run === 0 || run >= shortest),
  });

  const route = search.path();
  show.map('A best route', city, { path: route.map(([block]) => block) });
  route.forEach((crucible, index) => {
    const [block, , run] = crucible;
    const isEndOfRun = run >= (route[index + 1]?.[2] ?? 0);
    if (isEndOfRun)
      show.row({ 'straight to': block, blocks: run, 'heat lost so far': search.costTo(crucible) });
  });
  return search.cost!;
}

export default working(Day, {
  parse: (input) => Grid.digits(input),
  part1: (city, show) => leastHeatLoss(city, show, 1, 3),
  part2: (city, show) => leastHeatLoss(city, show, 4, 10),
});
