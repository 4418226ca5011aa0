// Corporate Policy: https://adventofcode.com/2015/day/11
// The next password is built a letter at a time, lowest first. A start is dropped once the letters that are left are
// too few for the straight and the pairs that it lacks, which skips nearly everything that counting up would try.
import { refuse, Solution, token, type Input } from '@adventkit/core';

export { generate } from './generate.js';

const LENGTH = 8;
const ALLOWED = 'abcdefghjkmnpqrstuvwxyz';

export default class CorporatePolicy extends Solution<string> {
  static parseOnce = true;

  parse(input: Input): string {
    const [old] = input.read`${token(/[a-z]{8}/, 'eight lower-case letters')}`;
    return old;
  }

  part1(old: string): string {
    return nextPassword(old) ?? refuse('no valid password comes after this one');
  }

  part2(old: string): string {
    return nextPassword(this.part1(old)) ?? refuse('only one valid password comes after this one');
  }
}

function nextPassword(old: string, start: string = ''): string | undefined {
  if (start.length + fewestMore(start) > LENGTH) return undefined;
  if (start.length === LENGTH) return start === old ? undefined : start;
  const lowest = old.startsWith(start) ? old[start.length]! : 'a';
  for (const letter of ALLOWED) {
    const found = letter >= lowest ? nextPassword(old, start + letter) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** No fewer letters than this can make a start valid, and it is 0 only for one that is valid already. */
function fewestMore(start: string): number {
  const pairs = new Set<string>();
  let rising = 0;
  let hasStraight = false;
  for (let at = 0; at < start.length; at++) {
    const step = start.charCodeAt(at) - start.charCodeAt(at - 1);
    if (step === 0) pairs.add(start[at]!);
    rising = step === 1 ? rising + 1 : 1;
    hasStraight ||= rising === 3;
  }
  // A new letter either rises from the one before or repeats it, never both.
  return (hasStraight ? 0 : 3 - rising) + Math.max(2 - pairs.size, 0);
}
