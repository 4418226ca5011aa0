// High-Entropy Passphrases: https://adventofcode.com/2017/day/4
// Anagrams have the same letters, so a sum over the letters is a fingerprint that they share. Only words with equal
// fingerprints are sorted and compared.
import { letters, list, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Passphrase = string[];

export default class HighEntropyPassphrases extends Solution<Passphrase[]> {
  static parseOnce = true;

  parse(input: Input): Passphrase[] {
    return input.each`${list(letters)}`.map(([words]) => words);
  }

  part1(passphrases: Passphrase[]): number {
    return count(passphrases, (words) => !hasPair(words, (a, b) => a === b));
  }

  part2(passphrases: Passphrase[]): number {
    return count(passphrases, (words) => !hasPair(words, (a, b) => a === b || sorted(a) === sorted(b)));
  }
}

function hasPair(words: Passphrase, areAlike: (a: string, b: string) => boolean): boolean {
  const prints = words.map(fingerprint);
  for (let late = 1; late < words.length; late++) {
    for (let early = 0; early < late; early++) {
      if (prints[early] === prints[late] && areAlike(words[early]!, words[late]!)) return true;
    }
  }
  return false;
}

function fingerprint(word: string): number {
  let print = 0;
  for (let at = 0; at < word.length; at++) print += 1 << (word.charCodeAt(at) % 26);
  return print;
}

function sorted(word: string): string {
  return word.split('').sort().join('');
}
