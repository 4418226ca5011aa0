import type { Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { DIGITS, linesOf } from './monad.js';

/**
 * Fourteen blocks at every scale, with constants in the real ranges: seven pushes, three of them first, and seven pops
 * nested at random. Paired digits differ by anything from -8 to 8, and a pop's constant may be 0.
 */
export function generate(random: Random): string {
  const stack: number[] = [];
  return times(DIGITS, (at) => {
    const offset = random.int(0, 16);
    const mustPop = stack.length === DIGITS - at;
    if (mustPop || (at >= 3 && stack.length > 1 && random.chance(0.5))) {
      const pushed = stack.pop()!;
      return linesOf({
        pops: true,
        check: random.int(Math.max(-8, pushed - 16), Math.min(8, pushed)) - pushed,
        offset,
      });
    }
    stack.push(offset);
    return linesOf({ pops: false, check: random.int(10, 15), offset });
  })
    .flat()
    .join('\n');
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;
