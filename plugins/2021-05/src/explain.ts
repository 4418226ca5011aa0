import { working, type Show } from '@adventkit/core';
import { Counter, difference, move, point, scale, sortBy, times, type Point } from '@adventkit/lib';
import Day, { isStraight, type Vent } from './index.js';

export function pointsOf([from, to]: Vent): Point[] {
  const { x, y } = difference(to, from);
  const step = point(Math.sign(x), Math.sign(y));
  return times(Math.max(Math.abs(x), Math.abs(y)) + 1, (steps) => move(from, scale(step, steps)));
}

export function overlaps(lines: Point[][], show: Show): number {
  const covers = new Counter(lines.flat());
  const crowded = [...covers].filter(([, found]) => found >= 2);
  show.note(`The ${lines.length} lines that count cover ${covers.size} points.`);
  show.table(
    sortBy(crowded, ([{ x, y }]) => [y, x]).map(([at, found]) => ({ 'overlap at': at, lines: found })),
  );
  return crowded.length;
}

export default working(Day, {
  part1: ({ vents }, show) => overlaps(vents.filter(isStraight).map(pointsOf), show),
  part2: ({ vents }, show) => overlaps(vents.map(pointsOf), show),
});
