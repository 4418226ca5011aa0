// Timing is Everything: https://adventofcode.com/2016/day/15
// Each disc lets the capsule through at times that leave one remainder by its number of positions, so the Chinese
// remainder theorem gives the first time that suits them all.
import { between, natural, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { mod, remainderTheorem } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

type Disc = [positions: number, start: number];

export default class TimingIsEverything extends Solution<Disc[]> {
  static parseOnce = true;

  parse(input: Input): Disc[] {
    const lines = input.each`Disc #${natural} has ${between(1, Infinity)} positions; at time=0, it is at position ${natural}.`;
    const discs = lines.map(([number, positions, start], line): Disc => {
      if (number !== line + 1) input.record(line).fail(`expected disc #${line + 1}. Is a line missing?`);
      if (start >= positions)
        input.record(line).warn(`this disc's positions go only from 0 to ${positions - 1}`);
      return [positions, start];
    });
    return discs;
  }

  part1(discs: Disc[]): Integer {
    return firstTime(discs);
  }

  part2(discs: Disc[]): Integer {
    return firstTime([...discs, [11, 0]]);
  }
}

function firstTime(discs: Disc[]): Integer {
  const openings = discs.map(([modulus, start], above) => ({
    remainder: mod(-start, modulus) - above - 1,
    modulus,
  }));
  return remainderTheorem(openings)?.remainder ?? refuse('the slots never line up');
}
