// Doesn't He Have Intern-Elves For This?: https://adventofcode.com/2015/day/5
// One pass over a string tries all the rules of a part. No rule makes the pass branch, since on random letters the
// processor could not guess the way: each adds a 0 or a 1 to its count.
import { chars, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const A = ALPHABET.charCodeAt(0);
/** A bit for each letter. */
const VOWELS = maskOf('aeiou');
/** The forbidden pairs are these letters, each with the next of the alphabet after it. */
const FORBIDDEN_STARTS = maskOf('acpx');
/** Stands before a string's first letter. */
const NO_LETTER = 27;

export default class DoesntHeHaveInternElvesForThis extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    return input.each`${chars(ALPHABET, 'lower-case letters')}`.map(([text]) => text);
  }

  part1(texts: string[]): number {
    return count(texts, isNice);
  }

  part2(texts: string[]): number {
    const lastHolders = new Int32Array(32 * 32).fill(-1);
    return count(texts, (text, line) => isNicer(text, line, lastHolders));
  }
}

function isNice(text: string): boolean {
  let vowels = 0;
  let doubles = 0;
  let forbidden = 0;
  for (let at = 0, last = NO_LETTER; at < text.length; at++) {
    const letter = text.charCodeAt(at) - A;
    vowels += (VOWELS >> letter) & 1;
    doubles += Number(letter === last);
    forbidden += (FORBIDDEN_STARTS >> last) & Number(letter === last + 1);
    last = letter;
  }
  return vowels >= 3 && doubles > 0 && forbidden === 0;
}

/** `lastHolders` has the last line on which each pair was seen. A pair is noted a step late, so that it overlaps no twin. */
function isNicer(text: string, line: number, lastHolders: Int32Array): boolean {
  let sandwiches = 0;
  let repeats = 0;
  for (let at = 0, before = NO_LETTER, last = NO_LETTER; at < text.length; at++) {
    const letter = text.charCodeAt(at) - A;
    sandwiches += Number(letter === before);
    repeats += Number(lastHolders[32 * last + letter] === line);
    lastHolders[32 * before + last] = line;
    before = last;
    last = letter;
  }
  return sandwiches > 0 && repeats > 0;
}

function maskOf(letters: string): number {
  return [...letters].reduce((mask, letter) => mask | (1 << ALPHABET.indexOf(letter)), 0);
}
