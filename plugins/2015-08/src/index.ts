// Matchsticks: https://adventofcode.com/2015/day/8
// Only quotes and escapes change a length. Decoding drops the outer quotes and all but one character of each escape.
// Encoding adds outer quotes, and a backslash for each quote or backslash.
import { either, list, oneOf, optional, pattern, Solution, token, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** The escapes in one string. */
type Escapes = string[];

export default class Matchsticks extends Solution<Escapes[]> {
  static parseOnce = true;

  parse(input: Input): Escapes[] {
    const plain = token(/[^"\\\n]*/);
    const escape = either(oneOf('\\\\', '\\"'), token(/\\x[\da-f]{2}/i, 'an escape such as \\x27'));
    const escapes = list(
      pattern`${escape}${plain}`.map(([found]) => found),
      '',
    );
    return input.each`"${plain}${optional(escapes, [])}"`.map(([, found]) => found);
  }

  part1(strings: Escapes[]): number {
    return sum(strings, (escapes) => 2 + sum(escapes, ({ length }) => length - 1));
  }

  part2(strings: Escapes[]): number {
    return sum(strings, (escapes) => 4 + sum(escapes, ({ length }) => (length === 2 ? 2 : 1)));
  }
}
