// Oxygen System: https://adventofcode.com/2019/day/15
// The droid maps the whole area depth first, stepping back from each dead end. One search outwards from the oxygen
// system then gives both its distance from the start and the farthest place, even where the area has loops.
import { Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { Machine } from '@adventkit/lib/intcode';
import { bounds, DOWN, LEFT, move, point, PointMap, RIGHT, UP, type Point } from '@adventkit/lib/points';

/** A cut would move the program's addresses. */
export const allowsCut = false;

interface Spread {
  readonly toStart: number;
  readonly toFarthest: number;
}

const [WALL, OXYGEN] = [0, 2];
const START = point(0, 0);
/** In the order of the commands, which count from 1. Opposite ways differ in their lowest bit. */
const WAYS = [UP, DOWN, LEFT, RIGHT];
/** Far beyond any real area, and small enough for one array. */
const MOST_CELLS = 2 ** 24;

export default class OxygenSystem extends Solution<Spread> {
  static parseOnce = true;

  parse(input: Input): Spread {
    const area = explore(Machine.from(input, { maxSteps: 5e6 }));
    const { min, width, height } = bounds(area.keys());
    if (width * height > MOST_CELLS) input.fail(`the area is too large to map, at ${width} by ${height}`);
    const map = FlatGrid.blank(width, height, WALL);
    const positionOf = ({ x, y }: Point): number => map.indexOf(x - min.x, y - min.y);
    for (const [place, status] of area) map.cells[positionOf(place)] = status;
    const systems = map.findAll(OXYGEN);
    if (systems.length !== 1) input.fail(`expected one oxygen system, but the droid finds ${systems.length}`);
    const minutes = map.distances(systems, WALL);
    return { toStart: minutes[positionOf(START)]!, toFarthest: max(minutes) };
  }

  part1({ toStart }: Spread): number {
    return toStart;
  }

  part2({ toFarthest }: Spread): number {
    return toFarthest;
  }
}

/** The status of every place that the droid can reach or bump into. */
function explore(droid: Machine): PointMap<number> {
  const area = new PointMap<number>([[START, 1]]);
  const trail: number[] = [];
  let at = START;
  for (;;) {
    const unknown = WAYS.findIndex((step) => !area.has(move(at, step)));
    if (unknown < 0 && trail.length === 0) return area;
    const way = unknown < 0 ? trail.pop()! ^ 1 : unknown;
    const status = droid.send(way + 1).nextInt();
    if (status < WALL || status > OXYGEN) droid.fail(`expected a status of 0, 1 or 2, but it is ${status}`);
    if (status === WALL && unknown < 0) droid.fail('the droid cannot go back the way that it came');
    const to = move(at, WAYS[way]!);
    area.set(to, status);
    if (status === WALL) continue;
    if (unknown >= 0) trail.push(way);
    at = to;
  }
}
