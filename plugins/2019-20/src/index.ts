// Donut Maze: https://adventofcode.com/2019/day/20
// The maze shrinks to the walks between its labelled tiles, and Dijkstra's search runs over those and the level.
// A best route never goes down by one portal and back up by another at two depths, since all between could be cut
// out. So it is no deeper than the square of the number of portals, and the search ends even if there is no route.
import { Solution, type Input } from '@adventkit/core';
import { fewestSteps, readDonut, type Donut } from './donut.js';

export { allowsCut, generate } from './generate.js';

export default class DonutMaze extends Solution<Donut> {
  static parseOnce = true;

  parse(input: Input): Donut {
    return readDonut(input);
  }

  part1(donut: Donut): number {
    return fewestSteps(donut) ?? donut.fail('no route leads from AA to ZZ');
  }

  part2(donut: Donut): number {
    const portals = donut.gates.length / 2 - 1;
    return (
      fewestSteps(donut, portals ** 2) ?? donut.fail('no route leads from AA to ZZ on the outermost level')
    );
  }
}
