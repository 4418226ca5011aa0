// Sea Cucumber: https://adventofcode.com/2021/day/25
// Each herd is a bit for each place, so 32 sea cucumbers look ahead and move in a few operations. Some herds never
// stop: a floor that comes back to a saved state, which is renewed at each power of two, is refused.
//
// A row of the east herd, with bit 0 on the left:
//
//   the floor     > > . > v .
//   taken ahead   1 0 1 1 0 1   both herds, shifted back by one place, with the first wrapped round
//   movers        0 1 0 0 0 0   the herd, less those with a taken place ahead
//   the herd      1 0 1 1 0 0   the movers are taken out, and put back one place on
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { Herds } from './herds.js';

export { generate } from './generate.js';

/** Steps times words of state: a few seconds' work. A cycle can be too long to wait for. */
const MOST_WORK = 1e9;

export default class SeaCucumber extends Solution<FlatGrid> {
  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, '.>v');
  }

  part1(floor: FlatGrid): number {
    const herds = new Herds(floor);
    const { east, south } = herds;
    const refuse = (message: string): never => floor.fail(floor.indexOf(0, 0), message);
    let [savedEast, savedSouth] = [east.slice(), south.slice()];
    for (let step = 1; ; step++) {
      if (!herds.step()) return step;
      if (isSame(east, savedEast) && isSame(south, savedSouth)) refuse('these sea cucumbers never stop');
      if (step * east.length > MOST_WORK) refuse(`these sea cucumbers are still moving after ${step} steps`);
      if ((step & (step - 1)) === 0) [savedEast, savedSouth] = [east.slice(), south.slice()];
    }
  }
}

function isSame(herd: Int32Array, saved: Int32Array): boolean {
  return herd.every((word, at) => word === saved[at]);
}
