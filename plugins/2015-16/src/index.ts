// Aunt Sue: https://adventofcode.com/2015/day/16
// The right aunt is the only one of whom nothing that is remembered goes against the readings.
import { list, natural, oneOf, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { COMPOUNDS, fitsExactly, fitsRanges, type Memory } from './readings.js';

export { generate } from './generate.js';

type Family = [number: number, memories: Memory[]][];

export default class AuntSue extends Solution<Family> {
  static parseOnce = true;

  parse(input: Input): Family {
    return input.each`Sue ${natural}: ${list(pattern`${oneOf(...COMPOUNDS)}: ${natural}`, ',')}`;
  }

  part1(family: Family): number {
    return findAunt(family, fitsExactly);
  }

  part2(family: Family): number {
    return findAunt(family, fitsRanges);
  }
}

function findAunt(aunts: Family, fits: (memory: Memory) => boolean): number {
  const found = aunts.filter(([, memories]) => memories.every(fits));
  if (found.length !== 1) refuse(`expected one aunt who fits the readings, found ${found.length}`);
  return found[0]![0];
}
