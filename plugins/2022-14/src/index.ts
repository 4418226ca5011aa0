// Regolith Reservoir: https://adventofcode.com/2022/day/14
// A grain follows the one before it until that one's last step. So the path is kept as a stack, and each grain starts
// from its top: every tile is entered once. Sand spreads one column for each row, which bounds the floor.
import {
  between,
  inject,
  injectable,
  int,
  list,
  pattern,
  Screen,
  Solution,
  type Input,
} from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
import type { FlatGrid } from '@adventkit/lib/grid';
import { caveOf, pour, type Path } from './cave.js';
import { framing } from './frame.js';

export { allowsCut, generate } from './generate.js';

const DEEPEST = 4000;

@injectable()
export default class RegolithReservoir extends Solution<FlatGrid> {
  static parseOnce = true;

  constructor(@inject(Screen) private readonly screen: Screen) {
    super();
  }

  parse(input: Input): FlatGrid {
    const corner = pattern`${int},${between(0, DEEPEST)}`;
    const paths = input.each`${list(corner, '->')}`.map(([path], i): Path => {
      const slants = path.some(([x, y], k) => k > 0 && x !== path[k - 1]![0] && y !== path[k - 1]![1]);
      if (slants) input.record(i).fail('this path has a slanting line. Was the input cut short?');
      return path;
    });
    return caveOf(
      paths,
      max(paths, (path) => max(path, ([, y]) => y)),
    );
  }

  part1(cave: FlatGrid): number {
    return this.grainsAtRest(cave.copy(), false);
  }

  part2(cave: FlatGrid): number {
    return this.grainsAtRest(cave.copy(), true);
  }

  private grainsAtRest(cave: FlatGrid, hasFloor: boolean): number {
    const frame = framing(cave, hasFloor);
    this.screen.show(frame);
    return pour(cave, hasFloor, () => this.screen.show(frame)).grains;
  }
}
