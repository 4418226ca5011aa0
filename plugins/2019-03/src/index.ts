// Crossed Wires: https://adventofcode.com/2019/day/3
// Wires are compared run by run, not cell by cell, and a sweep from left to right pairs only the runs that share a
// column. Where two lie along each other, the best point of the overlap is at one of its ends or as near to the port
// as it can be, so only those are tried.
import { between, list, oneOf, pattern, Solution, type Input } from '@adventkit/core';
import { min } from '@adventkit/lib/collections';
import { crossings, type Crossing, type Move } from './wires.js';

export { generate } from './generate.js';

export default class CrossedWires extends Solution<Crossing[]> {
  static parseOnce = true;

  parse(input: Input): Crossing[] {
    const wires = readWires(input);
    if (wires.length !== 2) input.fail(`expected two wires, found ${wires.length}`);
    const found = crossings(wires[0]!, wires[1]!);
    return found.length > 0 ? found : input.fail('the wires meet only at the central port');
  }

  part1(found: Crossing[]): number {
    return min(found, ({ distance }) => distance);
  }

  part2(found: Crossing[]): number {
    return min(found, ({ steps }) => steps);
  }
}

export function readWires(input: Input): Move[][] {
  const wire = list(pattern`${oneOf('U', 'R', 'D', 'L')}${between(0, 2 ** 32)}`, ',');
  return input.each`${wire}`.map(([moves]) => moves);
}
