import { working, type Show } from '@adventkit/core';
import { max, move, point, type Point } from '@adventkit/lib';
import Day from './index.js';

/** In columns east, and half hexes north. */
const STEPS: Record<string, Point> = {
  n: point(0, 2),
  ne: point(1, 1),
  se: point(1, -1),
  s: point(0, -2),
  sw: point(-1, -1),
  nw: point(-1, 1),
};

/** Each column takes a slanting step, which also covers half a hex of the height. What is left goes straight. */
function stepsHome({ x, y }: Point): number {
  return Math.abs(x) + Math.max(Math.abs(y) - Math.abs(x), 0) / 2;
}

/** How far the child is from the start after each step. */
export function distances(path: string[], show: Show, measure = stepsHome): number[] {
  let [child, furthest] = [point(0, 0), 0];
  return path.map((way, index) => {
    child = move(child, STEPS[way]!);
    const away = measure(child);
    furthest = Math.max(furthest, away);
    show.row({
      step: index + 1,
      way,
      'columns east': child.x,
      'hexes north': child.y / 2,
      'steps away': away,
      furthest,
    });
    return away;
  });
}

export default working(Day, {
  parse: (input) => input.text.split(',').map((way) => way.trim()),
  part1: (path, show) => distances(path, show).at(-1)!,
  part2: (path, show) => max(distances(path, show)),
});
