// Memory Reallocation: https://adventofcode.com/2017/day/6
// Brent's method finds the loop's length with two sets of banks and no record of the others. Two runs that are that
// far apart then first agree where the loop begins.
import { list, natural, Solution, type Input } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { findLoop } from '@adventkit/lib/search';

export { generate } from './generate.js';

/** A cycle takes a step for each bank. Real inputs need under a thousandth of these. */
const params = { mostSteps: 500_000_000 };
type Params = typeof params;

type Banks = number[];

interface Memory {
  readonly start: Banks;
  readonly loop: number;
}

export default class MemoryReallocation extends Solution<Memory, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { mostSteps }: Params): Memory {
    const [start] = input.read`${list(natural)}`;
    if (exactSum(start) > Number.MAX_SAFE_INTEGER) input.fail('the banks hold too many blocks to count');
    const loop =
      loopLength(start, mostSteps / start.length) ??
      input.fail(
        `these ${start.length} banks do not repeat in ${mostSteps} steps. To go on, raise mostSteps`,
      );
    return { start, loop };
  }

  part1({ start, loop }: Memory): number {
    const [behind, ahead] = [start.slice(), start.slice()];
    let cycles = 0;
    for (; cycles < loop || !areSame(behind, ahead); cycles++) {
      redistribute(ahead);
      if (cycles >= loop) redistribute(behind);
    }
    return cycles;
  }

  part2({ loop }: Memory): number {
    return loop;
  }
}

function loopLength(start: Banks, mostCycles: number): number | undefined {
  const banks = start.slice();
  return findLoop({
    step: () => redistribute(banks),
    save: () => banks.slice(),
    isBackAt: (saved) => areSame(banks, saved),
    maxSteps: mostCycles,
  })?.length;
}

function redistribute(banks: Banks): void {
  let at = 0;
  for (let i = 1; i < banks.length; i++) if (banks[i]! > banks[at]!) at = i;
  let blocks = banks[at]!;
  banks[at] = 0;
  if (blocks >= banks.length) {
    const each = Math.floor(blocks / banks.length);
    for (let i = 0; i < banks.length; i++) banks[i]! += each;
    blocks %= banks.length;
  }
  for (; blocks > 0; blocks--) {
    if (++at === banks.length) at = 0;
    banks[at]!++;
  }
}

function areSame(a: Banks, b: Banks): boolean {
  return a.every((blocks, at) => blocks === b[at]);
}
