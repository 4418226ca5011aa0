import { working } from '@adventkit/core';
import {
  count,
  Counter,
  difference,
  DIRECTIONS,
  findCycle,
  Grid,
  memo,
  move,
  point,
  point3,
  PointSet,
  samePoint,
  sortBy,
  sum,
  type Point,
  type Point3,
} from '@adventkit/lib';
import Day from './index.js';

const SIDE = 5;
const CENTRE = point(2, 2);
const TILES = Grid.filled(SIDE, SIDE, '.');

const hasBug = (hadBug: boolean, adjacent: number): boolean => adjacent === 1 || (!hadBug && adjacent === 2);

function nextMinute(area: Grid): Grid {
  return area.map((tile, at): string =>
    hasBug(
      tile === '#',
      count(area.neighbours(at), (other) => area.at(other) === '#'),
    )
      ? '#'
      : '.',
  );
}

/** The tiles adjacent to one in the recursive grids, where `z` is the depth. */
function adjacentTo({ x, y, z }: Point3): Point3[] {
  const on = (depth: number, tiles: Point[]): Point3[] => tiles.map((tile) => point3(tile.x, tile.y, depth));
  return DIRECTIONS.flatMap((step) => {
    const to = move(point(x, y), step);
    if (!TILES.has(to)) return on(z - 1, [move(CENTRE, step)]);
    if (!samePoint(to, CENTRE)) return on(z, [to]);
    return on(
      z + 1,
      TILES.points().filter((tile) => !TILES.has(difference(tile, step))),
    );
  });
}

export default working(Day, {
  parse: (input) => Grid.read(input).map((tile): string => (tile === '#' ? '#' : '.')),
  part1(area, show) {
    const { first, length, states } = findCycle(area, nextMinute, String);
    for (const [minute, state] of states.entries()) show.map(`Minute ${minute}`, state);
    const points = states[first]!.findAll('#').map(({ x, y }) => 2 ** (SIDE * y + x));
    show.note(`Minute ${first + length} is the first to repeat a layout, that of minute ${first}.`);
    show.row({ "its bugs' points": points });
    return sum(points);
  },
  part2(area, show, { minutes }) {
    area.set(CENTRE, '.');
    const around = memo(adjacentTo);
    let bugs = area.findAll('#').map(({ x, y }) => point3(x, y, 0));
    for (let minute = 1; minute <= minutes; minute++) {
      const before = new PointSet(bugs);
      bugs = [...new Counter(bugs.flatMap((bug) => around(bug)))]
        .filter(([at, adjacent]) => hasBug(before.has(at), adjacent))
        .map(([at]) => at);
      const depths = sortBy(new Counter(bugs.map(({ z }) => z)), ([depth]) => depth);
      show.row({
        minute,
        bugs: bugs.length,
        'from depth': depths[0]?.[0],
        'bugs at each depth': depths.map(([, found]) => found),
      });
    }
    return bugs.length;
  },
});
