// Corporate Policy: https://adventofcode.com/2015/day/11
// The next password is built a letter at a time, lowest first. A start is dropped once the letters that are left are
// too few for the straight and the pairs that it lacks, which skips nearly everything that counting up would try.
import { refuse, Solution, token, type Input } from '@adventkit/core';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

/** What the first letters of a password have towards the rules. */
interface Start {
  readonly length: number;
  readonly last: number;
  /** How many letters rise to the last one, or 3 for good once there is a straight. */
  readonly rising: number;
  /** A bit for each letter that makes a pair. */
  readonly pairs: number;
}

const EMPTY: Start = { length: 0, last: 0, rising: 0, pairs: 0 };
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

/** The lowest valid way to go on from a start. While the start is the old password's own, `old` is what it must pass. */
function nextPassword(old: string | undefined, start: Start = EMPTY): string | undefined {
  if (start.length === LENGTH) return old === undefined ? '' : undefined;
  const lowest = old?.charCodeAt(start.length) ?? 0;
  for (let at = 0; at < ALLOWED.length; at++) {
    const letter = ALLOWED.charCodeAt(at);
    if (letter < lowest) continue;
    const longer = extend(start, letter);
    if (longer.length + fewestMore(longer) > LENGTH) continue;
    const rest = nextPassword(letter === lowest ? old : undefined, longer);
    if (rest !== undefined) return ALLOWED[at]! + rest;
  }
  return undefined;
}

function extend({ length, last, rising, pairs }: Start, letter: number): Start {
  return {
    length: length + 1,
    last: letter,
    rising: rising === 3 ? 3 : letter === last + 1 ? rising + 1 : 1,
    pairs: letter === last ? pairs | (1 << (letter % 32)) : pairs,
  };
}

/** No fewer letters than this can make a start valid, and it is 0 only for one that is valid already. */
function fewestMore({ rising, pairs }: Start): number {
  // A new letter either rises from the one before or repeats it, never both.
  return 3 - rising + Math.max(2 - bitCount(pairs), 0);
}
