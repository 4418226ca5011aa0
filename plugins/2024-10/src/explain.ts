import { working } from '@adventkit/core';
import { Counter, Grid, PointSet, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

/** Where each trail from a place ends. A summit comes once for every trail to it. */
function summits(map: Grid<number>, at: Point): Point[] {
  if (map.at(at) === 9) return [at];
  return map.neighbours(at).flatMap((to) => (map.at(to) === map.at(at)! + 1 ? summits(map, to) : []));
}

export default working(Day, {
  parse: (input) => Grid.read(input).map((mark) => (mark === '.' ? -1 : Number(mark))),
  part1: (map, show) =>
    sum(map.findAll(0), (trailhead) => {
      const reached = new PointSet(summits(map, trailhead));
      show.row({ trailhead, score: reached.size, 'reaches the 9s at': reached });
      return reached.size;
    }),
  part2: (map, show) =>
    sum(map.findAll(0), (trailhead) => {
      const ends = new Counter(summits(map, trailhead));
      show.row({
        trailhead,
        rating: ends.total,
        trails: [...ends].map(([{ x, y }, trails]) => `${trails} to (${x},${y})`),
      });
      return ends.total;
    }),
});
