// Arithmetic Logic Unit: https://adventofcode.com/2021/day/24
// This needs the shape that all real programs have, and checks it: 14 blocks, alike but for three constants, that use
// z as a stack in base 26. Seven always push their digit plus an offset. The other seven pop, and push again unless
// their digit is the popped value plus a constant. So z ends at 0 only if none of those pushes, which ties the digits
// in pairs with fixed differences. The pairs are independent, so each is made as high, or as low, as it can be.
//
// Say that digit 3 is pushed with an offset of 7, and digit 4 pops it with a constant of -10. Then digit 4 must be
// digit 3 less 3, so the two are 9 and 6 in the largest number, and 4 and 1 in the smallest.
import { Solution, type Input } from '@adventkit/core';
import { DIGITS, readBlocks } from './monad.js';

export { allowsCut, generate } from './generate.js';

/** For each digit, by how much its partner must be greater. */
type Gaps = number[];

export default class ArithmeticLogicUnit extends Solution<Gaps> {
  static parseOnce = true;

  parse(input: Input): Gaps {
    const gaps = new Array<number>(DIGITS).fill(0);
    const blocks = readBlocks(input);
    const stack: number[] = [];
    for (const [at, { place, pops, check }] of blocks.entries()) {
      if (!pops) {
        stack.push(at);
        continue;
      }
      const partner =
        stack.pop() ?? place.fail('this block divides z before anything is in it, unlike a real MONAD');
      const gap = blocks[partner]!.offset + check;
      if (Math.abs(gap) > 8)
        place.fail(
          `no model number is valid: this digit would be ${Math.abs(gap)} away from digit ${partner + 1}`,
        );
      gaps[partner] = gap;
      gaps[at] = -gap;
    }
    for (const at of stack)
      blocks[at]!.place.fail('no model number is valid: nothing takes this digit out of z');
    return gaps;
  }

  part1(gaps: Gaps): number {
    return Number(gaps.map((gap) => Math.min(9, 9 - gap)).join(''));
  }

  part2(gaps: Gaps): number {
    return Number(gaps.map((gap) => Math.max(1, 1 - gap)).join(''));
  }
}
