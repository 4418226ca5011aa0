import { Show, working, type DataOf } from '@adventkit/core';
import { difference, gcd, groupBy, manhattan, sortBy, type Point } from '@adventkit/lib';
import Day from './index.js';

/** In degrees, clockwise from up. An offset is put in its lowest terms, so that one line has exactly one angle. */
export function angleOf({ x, y }: Point): number {
  const degrees = (Math.atan2(x / gcd(x, y), -y / gcd(x, y)) * 180) / Math.PI;
  return degrees < 0 ? degrees + 360 : degrees;
}

/** The other asteroids by their angle from a station, each line with its nearest first. */
export function linesFrom(station: Point, asteroids: Point[], angle = angleOf): Map<number, Point[]> {
  const others = sortBy(asteroids, (other) => manhattan(other, station)).slice(1);
  return groupBy(others, (other) => angle(difference(other, station)));
}

function bestStation({ map, asteroids }: DataOf<typeof Day>, show: Show): Point {
  show.limit(asteroids.length, 1000, 'asteroids');
  const ranked = sortBy(
    asteroids.map((at) => ({ asteroid: at, detects: linesFrom(at, asteroids).size })),
    ({ detects }) => -detects,
  );
  const station = ranked[0]!.asteroid;
  show.table(ranked);
  show.map('The station X detects each O', map, {
    O: [...linesFrom(station, asteroids).values()].map((line) => line[0]!),
    X: [station],
  });
  return station;
}

export default working(Day, {
  part1: (belt, show) => linesFrom(bestStation(belt, show), belt.asteroids).size,
  part2(belt, show, { nth }) {
    show.limit(belt.asteroids.length, 1000, 'asteroids');
    const station = bestStation(belt, new Show());
    const targets = [...linesFrom(station, belt.asteroids)].flatMap(([angle, line]) =>
      line.map((at, turn) => ({ at, turn, angle })),
    );
    const hits = sortBy(targets, ({ turn, angle }) => [turn, angle]).slice(0, nth);
    show.note(`The laser is at ${station.x},${station.y}.`);
    show.table(
      hits.map(({ at, turn, angle }, index) => ({
        hit: index + 1,
        asteroid: at,
        rotation: turn + 1,
        degrees: angle.toFixed(2),
      })),
    );
    return 100 * hits.at(-1)!.at.x + hits.at(-1)!.at.y;
  },
});
