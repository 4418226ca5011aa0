import { working, type Show } from '@adventkit/core';
import {
  DefaultMap,
  direction,
  Grid,
  maxBy,
  move,
  point,
  PointSet,
  samePoint,
  sum,
  windows,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** For each junction, the trails that lead from it to another, as their tiles after the junction itself. */
function trailsOf(park: Grid, ends: Point[], isSlippery: boolean): DefaultMap<Point, Point[][]> {
  const open = (at: Point): Point[] => park.neighbours(at).filter((to) => park.at(to) !== '#');
  const isJunction = (at: Point): boolean => open(at).length !== 2 || ends.some((end) => samePoint(at, end));
  const isUphill = ([at, to]: [Point, Point]): boolean =>
    park.at(at) !== '.' && !samePoint(move(at, direction(park.at(at)!)), to);
  return new DefaultMap((junction) =>
    open(junction).flatMap((first) => {
      const tiles = [junction, first];
      while (!isJunction(tiles.at(-1)!))
        tiles.push(open(tiles.at(-1)!).find((to) => !samePoint(to, tiles.at(-2)!))!);
      return isSlippery && windows(tiles, 2).some(isUphill) ? [] : [tiles.slice(1)];
    }),
  );
}

function longestHike(park: Grid, show: Show, isSlippery: boolean): number {
  const [start, goal] = [0, park.height - 1].map((y) => point(park.row(y).indexOf('.'), y)) as [Point, Point];
  const trails = trailsOf(park, [start, goal], isSlippery);
  let best: Point[][] = [];
  const steps = (hike: Point[][]): number => sum(hike, (trail) => trail.length);
  const visited = new PointSet();
  const walk = (at: Point, hike: Point[][]): void => {
    show.limit(trails.size, isSlippery ? 50 : 28, 'junctions or more');
    if (samePoint(at, goal)) best = maxBy([best, hike], steps);
    else if (!visited.has(at)) {
      visited.add(at);
      for (const trail of trails.get(at)) walk(trail.at(-1)!, [...hike, trail]);
      visited.delete(at);
    }
  };
  walk(start, []);
  show.map('A longest hike', park, { O: [start, ...best.flat()] });
  best.forEach((trail, index) =>
    show.row({
      'to the junction at': trail.at(-1),
      steps: trail.length,
      'so far': steps(best.slice(0, index + 1)),
    }),
  );
  return steps(best);
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (park, show) => longestHike(park, show, true),
  part2: (park, show) => longestHike(park, show, false),
});
