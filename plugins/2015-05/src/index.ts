// Doesn't He Have Intern-Elves For This?: https://adventofcode.com/2015/day/5
// Each rule is a regular expression. A back-reference starts after its group, so a repeated pair cannot overlap.
import { chars, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const THREE_VOWELS = /^(?:[^aeiou]*[aeiou]){3}/;
const DOUBLE_LETTER = /(.)\1/;
const FORBIDDEN = /ab|cd|pq|xy/;
const SANDWICH = /(.).\1/;
const REPEATED_PAIR = /(..).*\1/;

export default class DoesntHeHaveInternElvesForThis extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    return input.each`${chars('abcdefghijklmnopqrstuvwxyz', 'lower-case letters')}`.map(([text]) => text);
  }

  part1(texts: string[]): number {
    return count(
      texts,
      (text) => DOUBLE_LETTER.test(text) && THREE_VOWELS.test(text) && !FORBIDDEN.test(text),
    );
  }

  part2(texts: string[]): number {
    return count(texts, (text) => SANDWICH.test(text) && REPEATED_PAIR.test(text));
  }
}
