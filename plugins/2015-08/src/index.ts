// Matchsticks: https://adventofcode.com/2015/day/8
// Only quotes and escapes change a length. Decoding drops the outer quotes and all but one character of each escape.
// Encoding adds outer quotes, and a backslash for each quote or backslash.
import { Solution, token, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** What stands between one string's quotes. */
type Contents = string;

const CONTENTS = token(/[^"\\\n]*(?:\\(?:[\\"]|x[\da-f]{2})[^"\\\n]*)*/i);
const END = token(/"/, 'a closing quote, or an escape such as \\x27');

export default class Matchsticks extends Solution<Contents[]> {
  static parseOnce = true;

  parse(input: Input): Contents[] {
    return input.each`"${CONTENTS}${END}`.map(([contents]) => contents);
  }

  part1(strings: Contents[]): number {
    return sum(strings, (contents) => 2 + sumEscapes(contents, 1, 3));
  }

  part2(strings: Contents[]): number {
    return sum(strings, (contents) => 4 + sumEscapes(contents, 2, 1));
  }
}

/** Adds one amount for each escaped quote or backslash, and another for each escape in hexadecimal. */
function sumEscapes(contents: Contents, short: number, hexadecimal: number): number {
  let total = 0;
  for (let at = contents.indexOf('\\'); at >= 0; at = contents.indexOf('\\', at + 2))
    total += contents[at + 1] === '"' || contents[at + 1] === '\\' ? short : hexadecimal;
  return total;
}
