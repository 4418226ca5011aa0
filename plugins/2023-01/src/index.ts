// Trebuchet?!: https://adventofcode.com/2023/day/1
// Each line is searched from both ends, and the text is never replaced, so names may overlap, as in "twone".
import { chars, refuse, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { NAMES } from './names.js';

export { generate } from './generate.js';

const ZERO = '0'.charCodeAt(0);
const NONE = -1;
const line = chars('abcdefghijklmnopqrstuvwxyz0123456789', 'lower-case letters and digits');
/** For each character code, the digits whose names begin with it. */
const BY_INITIAL = Array.from({ length: 128 }, (_, initial) =>
  NAMES.flatMap((name, index) => (name.charCodeAt(0) === initial ? [index + 1] : [])),
);

export default class Trebuchet extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    return input.each`${line}`.map(([text]) => text);
  }

  part1(lines: string[]): number {
    return calibrate(lines, false);
  }

  part2(lines: string[]): number {
    return calibrate(lines, true);
  }
}

function calibrate(lines: string[], readsNames: boolean): number {
  return sum(lines, (text, index) => {
    let first = NONE;
    let last = NONE;
    for (let at = 0; first === NONE && at < text.length; at++) first = digitAt(text, at, readsNames);
    if (first === NONE) refuse('this line has no digit', { record: index });
    for (let at = text.length - 1; last === NONE; at--) last = digitAt(text, at, readsNames);
    return 10 * first + last;
  });
}

function digitAt(text: string, at: number, readsNames: boolean): number {
  const character = text.charCodeAt(at);
  if (character <= ZERO + 9) return character - ZERO;
  if (readsNames) {
    for (const digit of BY_INITIAL[character]!) if (text.startsWith(NAMES[digit - 1]!, at)) return digit;
  }
  return NONE;
}
