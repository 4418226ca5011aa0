// Alchemical Reduction: https://adventofcode.com/2018/day/5
// A unit can only react with the last one that is left before it, so a stack reduces the polymer in one pass. The
// order of reactions does not matter, so part 2 starts from what part 1 leaves.
import { Solution, type Input } from '@adventkit/core';
import { min, range } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** The bit of a letter's code that gives its case. The bits below it give its type, from 1 to 26. */
const POLARITY = 32;

export default class AlchemicalReduction extends Solution<Uint8Array> {
  static parseOnce = true;

  parse(input: Input): Uint8Array {
    const [polymer] = input.trim().match(/([a-zA-Z]+)/, 'one line of letters');
    return react(polymer.bytes, 0);
  }

  part1(polymer: Uint8Array): number {
    return polymer.length;
  }

  part2(polymer: Uint8Array): number {
    return min(range(1, 27), (type) => react(polymer, type).length);
  }
}

function react(polymer: Uint8Array, removedType: number): Uint8Array {
  // The first entry stays 0, which reacts with nothing.
  const stack = new Uint8Array(polymer.length + 1);
  let top = 0;
  for (let at = 0; at < polymer.length; at++) {
    const unit = polymer[at]!;
    if ((unit & (POLARITY - 1)) === removedType) continue;
    if ((stack[top]! ^ unit) === POLARITY) top--;
    else stack[++top] = unit;
  }
  return stack.subarray(1, top + 1);
}
