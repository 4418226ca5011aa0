// Tractor Beam: https://adventofcode.com/2019/day/19
// A real beam is a cone from the emitter, so one ray inside it tells on which side any other point lies. The square
// moves down while its top right corner is above the beam, and right while its bottom left is below. Neither move
// can pass the nearest place where it fits, so each is a binary search, and empty rows do no harm.
import { Solution, type Input } from '@adventkit/core';
import { count, range, sum } from '@adventkit/lib/collections';
import { Machine } from '@adventkit/lib/intcode';
import { point, type Point } from '@adventkit/lib/points';
import { firstWhere } from '@adventkit/lib/search';

export { allowsCut, generate } from './generate.js';

const params = { area: 50, ship: 100 };
type Params = typeof params;

/** The answer gives the row four digits, so the square starts within this distance. */
export const FARTHEST = 10_000;

export default class TractorBeam extends Solution<Machine, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 100_000 });
  }

  part1(drone: Machine, { area }: Params): number {
    return sum(range(area), (y) => count(range(area), (x) => isPulled(drone, x, y)));
  }

  part2(drone: Machine, { ship }: Params): number {
    const refuse = (): never =>
      drone.fail(`part 2 needs a beam that is a cone, and that widens to ${ship} squares`);
    const ray = findRay(drone) ?? refuse();
    const isAbove = (x: number, y: number): boolean => y * ray.x < x * ray.y && !isPulled(drone, x, y);
    const isBelow = (x: number, y: number): boolean => y * ray.x > x * ray.y && !isPulled(drone, x, y);
    const last = ship - 1;
    let [left, top] = [0, 0];
    while (isAbove(left + last, top) || isBelow(left, top + last)) {
      top = firstWhere(top, Infinity, (y) => y >= FARTHEST || !isAbove(left + last, y))!;
      left = firstWhere(left, Infinity, (x) => x >= FARTHEST || !isBelow(x, top + last))!;
      if (Math.max(left, top) >= FARTHEST) refuse();
    }
    const corners = [0, last].flatMap((x) => [0, last].map((y) => point(left + x, top + y)));
    return corners.every(({ x, y }) => isPulled(drone, x, y)) ? FARTHEST * left + top : refuse();
  }
}

export function isPulled(drone: Machine, x: number, y: number): boolean {
  const flight = drone.copy().send(x, y);
  const report = flight.nextInt();
  return report === 0 || report === 1
    ? report === 1
    : flight.fail(`expected 0 or 1, but the drone reports ${report}`);
}

/** A point of the beam other than the emitter, from ever longer diagonals across it. */
function findRay(drone: Machine): Point | undefined {
  for (let distance = 1; distance < 2 * FARTHEST; distance *= 2) {
    for (let x = 0; x <= distance; x++) if (isPulled(drone, x, distance - x)) return point(x, distance - x);
  }
  return undefined;
}
