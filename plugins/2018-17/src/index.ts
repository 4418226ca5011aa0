// Reservoir Research: https://adventofcode.com/2018/day/17
// Water falls until something holds it, and then spreads. A row with clay at both ends settles, which wakes every
// stream that falls into it, and any other row spills at its open ends. So each tile is visited only a few times.
import { between, inject, injectable, oneOf, Screen, Solution, type Input } from '@adventkit/core';
import { frameAround } from './frame.js';
import { CLAY, flood, groundOf, type Vein, type Water } from './ground.js';

export { allowsCut, generate } from './generate.js';

const FURTHEST = 20_000;

@injectable()
export default class ReservoirResearch extends Solution<Water> {
  static parseOnce = true;

  constructor(@inject(Screen) private readonly screen: Screen) {
    super();
  }

  parse(input: Input): Water {
    const ground = groundOf(readVeins(input));
    if (ground.grid.cells[ground.spring] === CLAY) input.fail('a vein covers the spring at x=500, y=0');

    let latest = ground.spring;
    const frame = (): string => frameAround(ground.grid, latest);
    return flood(ground, (at) => {
      latest = at;
      this.screen.show(frame);
    });
  }

  part1({ wet }: Water): number {
    return wet;
  }

  part2({ settled }: Water): number {
    return settled;
  }
}

export function readVeins(input: Input): Vein[] {
  const [axis, place] = [oneOf('x', 'y'), between(0, FURTHEST)];
  return input.each`${axis}=${place}, ${axis}=${place}..${place}`.map(
    ([fixed, at, along, from, to], i): Vein => {
      if (fixed === along) input.record(i).fail('a vein needs both an x and a y');
      if (from > to) input.record(i).fail('this range runs backwards. Was the input cut short?');
      return fixed === 'x'
        ? { left: at, right: at, top: from, bottom: to }
        : { left: from, right: to, top: at, bottom: at };
    },
  );
}
