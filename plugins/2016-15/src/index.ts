// Timing is Everything: https://adventofcode.com/2016/day/15
// Each disc lets the capsule through at times that leave one remainder by its number of positions, so the Chinese
// remainder theorem gives the first time that suits them all.
import { between, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { mod, remainderTheorem } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

type Disc = [positions: number, start: number];

interface Sculpture {
  readonly input: Input;
  readonly discs: Disc[];
}

export default class TimingIsEverything extends Solution<Sculpture> {
  static parseOnce = true;

  parse(input: Input): Sculpture {
    const lines = input.each`Disc #${natural} has ${between(1, Infinity)} positions; at time=0, it is at position ${natural}.`;
    const discs = lines.map(([number, positions, start], line): Disc => {
      if (number !== line + 1) input.record(line).fail(`expected disc #${line + 1}. Is a line missing?`);
      if (start >= positions)
        input.record(line).warn(`this disc's positions go only from 0 to ${positions - 1}`);
      return [positions, start];
    });
    return { input, discs };
  }

  part1({ input, discs }: Sculpture): Integer {
    return firstTime(input, discs);
  }

  part2({ input, discs }: Sculpture): Integer {
    return firstTime(input, [...discs, [11, 0]]);
  }
}

function firstTime(input: Input, discs: Disc[]): Integer {
  const openings = discs.map(([modulus, start], above) => ({
    remainder: mod(-start, modulus) - above - 1,
    modulus,
  }));
  return remainderTheorem(openings)?.remainder ?? input.fail('the slots never line up');
}
