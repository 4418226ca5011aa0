// Monitoring Station: https://adventofcode.com/2019/day/10
// Asteroids hide each other when their offsets have the same lowest terms. The laser takes the nearest on every
// line, then the second nearest, and so on. Lines are ordered by cross products, so no angle is rounded.
import { Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
import { Grid } from '@adventkit/lib/grid';
import { difference, manhattan, type Point } from '@adventkit/lib/points';
import { countVisible } from './sight.js';

export { generate } from './generate.js';

const params = { nth: 200 };
type Params = typeof params;

interface Belt {
  readonly map: Grid;
  readonly asteroids: Point[];
  readonly visible: number[];
}

export default class MonitoringStation extends Solution<Belt, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Belt {
    const map = Grid.read(input, '.#');
    const asteroids = map.findAll('#');
    if (asteroids.length === 0) input.fail('the map has no asteroid');
    return { map, asteroids, visible: countVisible(asteroids) };
  }

  part1({ visible }: Belt): number {
    return max(visible);
  }

  part2({ map, asteroids, visible }: Belt, { nth }: Params): number {
    const most = max(visible);
    const [station, rival] = asteroids.filter((_, index) => visible[index] === most) as [Point, Point?];
    if (rival) map.fail(rival, 'part 2 needs one best place for the station, but this one ties with another');
    const offsets = asteroids.filter((other) => other !== station).map((other) => difference(other, station));
    const hit =
      inLaserOrder(offsets)[nth - 1] ??
      map.fail(station, `part 2 needs ${nth} asteroids besides the station, but there are ${offsets.length}`);
    return 100 * (station.x + hit.x) + station.y + hit.y;
  }
}

function inLaserOrder(offsets: Point[]): Point[] {
  const round = offsets.toSorted((a, b) => clockwise(a, b) || manhattan(a) - manhattan(b));
  const turns: Point[][] = [];
  for (let at = 0, turn = 0; at < round.length; at++) {
    turn = at > 0 && clockwise(round[at - 1]!, round[at]!) === 0 ? turn + 1 : 0;
    (turns[turn] ??= []).push(round[at]!);
  }
  return turns.flat();
}

/** Compares two directions by their angles clockwise from up. */
function clockwise(a: Point, b: Point): number {
  const half = ({ x, y }: Point): number => (x > 0 || (x === 0 && y < 0) ? 0 : 1);
  return half(a) - half(b) || a.y * b.x - a.x * b.y;
}
