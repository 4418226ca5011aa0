// Guard Gallivant: https://adventofcode.com/2024/day/6
// A new obstacle matters only on the guard's route, and only from when she first comes to it. Each trial starts
// there, and jumps from turn to turn by a table, stopping short when the new obstacle is in the way.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { countTraps, patrol, type Route } from './patrol.js';

export { generate } from './generate.js';

interface Patrol {
  readonly lab: FlatGrid;
  readonly route: Route;
}

export default class GuardGallivant extends Solution<Patrol> {
  static parseOnce = true;

  parse(input: Input): Patrol {
    const lab = FlatGrid.read(input, '.#^');
    const start = lab.find('^');
    return { lab, route: patrol(lab, start) ?? lab.fail(start, 'this guard never leaves the lab') };
  }

  part1({ route }: Patrol): number {
    return route.places.length;
  }

  part2({ lab, route }: Patrol): number {
    return countTraps(lab, route);
  }
}
