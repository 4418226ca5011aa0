import { working, type Show } from '@adventkit/core';
import { move, point, PointSet, type Point } from '@adventkit/lib';
import { ROCK, SOURCE_X } from './cave.js';
import Day from './index.js';

const SOURCE = point(SOURCE_X, 0);
const FALLS = [point(0, 1), point(-1, 1), point(1, 1)];

function pour({ rocks, floor }: { rocks: Point[]; floor: number }, show: Show, hasFloor: boolean): number {
  show.limit(floor, 250, 'rows');
  const filled = new PointSet(rocks);
  const fall = (at: Point): Point => {
    const step = at.y + 1 < floor && FALLS.find((way) => !filled.has(move(at, way)));
    return step ? fall(move(at, step)) : at;
  };
  const sand: Point[] = [];
  while (!filled.has(SOURCE)) {
    const rest = fall(SOURCE);
    if (!hasFloor && rest.y + 1 === floor) break;
    filled.add(rest);
    show.row({ unit: sand.push(rest), 'comes to rest at': rest });
  }
  show.note(hasFloor ? `The floor is at y=${floor}.` : `No rock is below y=${floor - 2}.`);
  show.map('The cave at the end', filled.union([SOURCE]), { o: sand, '+': [SOURCE] });
  return sand.length;
}

export default working(Day, {
  parse: (_, cave) => ({
    rocks: cave.findAll(ROCK).map((at) => move(cave.pointAt(at), point(SOURCE_X - (cave.width - 1) / 2, 0))),
    floor: cave.height,
  }),
  part1: (cave, show) => pour(cave, show, false),
  part2: (cave, show) => pour(cave, show, true),
});
