// Dumbo Octopus: https://adventofcode.com/2021/day/11
// An octopus flashes as its energy reaches exactly 10, so it joins the queue once in a step. Some grids never flash
// together: one that comes back to a saved state, which is renewed at each power of two, is refused. So is one
// larger than the puzzle's, which may take too long to do either.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { Cavern, SIDE } from './cavern.js';

export { generate } from './generate.js';

const STEPS = 100;

export default class DumboOctopus extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    const grid = FlatGrid.digits(input);
    if (grid.width > SIDE || grid.height > SIDE)
      input.fail(`expected at most ${SIDE} by ${SIDE} octopuses, found ${grid.width} by ${grid.height}`);
    return grid;
  }

  part1(grid: FlatGrid): number {
    const cavern = new Cavern(grid);
    let flashes = 0;
    for (let step = 0; step < STEPS; step++) flashes += cavern.step();
    return flashes;
  }

  part2(grid: FlatGrid): number {
    const cavern = new Cavern(grid);
    const { energy, octopuses } = cavern;
    let saved = energy.slice();
    for (let step = 1; ; step++) {
      if (cavern.step() === octopuses.length) return step;
      if (octopuses.every((at) => energy[at] === saved[at]))
        grid.fail(octopuses[0]!, 'these octopuses never all flash together');
      if ((step & (step - 1)) === 0) saved = energy.slice();
    }
  }
}
