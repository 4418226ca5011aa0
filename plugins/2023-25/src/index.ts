// Snowverload: https://adventofcode.com/2023/day/25
// By Menger's theorem, two components are on opposite sides of a cut of three wires just when no fourth path between
// them avoids the wires of three others. So one component is paired with each other in turn, and some pair must span the
// cut. What the search for a fourth path then reaches is one side. Trying the farthest first only saves time.
// Knowing the cut's size makes this several times as fast as the library's `minimumCut`.
import { list, refuse, Solution, word, type Input } from '@adventkit/core';
import { Wiring } from './wiring.js';

export { generate } from './generate.js';

const CUT = 3;

export default class Snowverload extends Solution<Wiring> {
  parse(input: Input): Wiring {
    return new Wiring(input.each`${word}: ${list(word)}`);
  }

  part1(wiring: Wiring): number {
    for (const other of wiring.farthestFirst()) {
      const { paths, side } = wiring.pathsTo(other, CUT + 1);
      if (paths === CUT) return side * (wiring.size - side);
      if (paths < CUT)
        refuse('fewer than three wires already part these components. Was the input cut short?');
    }
    return refuse('no three wires part these components');
  }
}
