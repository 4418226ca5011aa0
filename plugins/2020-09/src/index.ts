// Encoding Error: https://adventofcode.com/2020/day/9
// No number is negative, so a run that sums to the invalid number is found by a window that grows at one end and
// shrinks at the other.
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { findInvalid, weaknesses } from './cipher.js';

export { allowsCut, generate } from './generate.js';

const params = { preamble: 25 };
type Params = typeof params;

interface Stream {
  readonly numbers: number[];
  readonly invalid: number;
}

export default class EncodingError extends Solution<Stream, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { preamble }: Params): Stream {
    const numbers = input.each`${natural}`.map(([number]) => number);
    const invalid =
      findInvalid(numbers, preamble) ??
      input.fail(`no number after the first ${preamble} is invalid. For the example, add --param preamble=5`);
    return { numbers, invalid };
  }

  part1({ invalid }: Stream): number {
    return invalid;
  }

  part2({ numbers, invalid }: Stream): number {
    const found = weaknesses(numbers, invalid);
    if (new Set(found).size > 1) refuse(`several runs sum to ${invalid}`);
    return found[0] ?? refuse(`no run of two numbers or more sums to ${invalid}`);
  }
}
