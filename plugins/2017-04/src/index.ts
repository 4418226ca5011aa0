// High-Entropy Passphrases: https://adventofcode.com/2017/day/4
// Anagrams have the same letters, so a sum over the letters is a fingerprint that they share. Only words with equal
// fingerprints are compared, and one pass over the pairs answers both parts.
import { letters, list, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** How alike the two most alike words of a passphrase are. */
type Likeness = 'different' | 'anagrams' | 'equal';

export default class HighEntropyPassphrases extends Solution<Likeness[]> {
  static parseOnce = true;

  parse(input: Input): Likeness[] {
    return readPassphrases(input).map(likenessOf);
  }

  part1(passphrases: Likeness[]): number {
    return count(passphrases, (likeness) => likeness !== 'equal');
  }

  part2(passphrases: Likeness[]): number {
    return count(passphrases, (likeness) => likeness === 'different');
  }
}

export function readPassphrases(input: Input): string[][] {
  return input.each`${list(letters)}`.map(([words]) => words);
}

function likenessOf(words: string[]): Likeness {
  const prints = words.map(fingerprint);
  let likeness: Likeness = 'different';
  for (let late = 1; late < words.length; late++) {
    for (let early = 0; early < late; early++) {
      if (prints[early] !== prints[late]) continue;
      if (words[early] === words[late]) return 'equal';
      if (likeness === 'different' && areAnagrams(words[early]!, words[late]!)) likeness = 'anagrams';
    }
  }
  return likeness;
}

function fingerprint(word: string): number {
  let print = 0;
  for (let at = 0; at < word.length; at++) print = (print + (1 << (word.charCodeAt(at) & 31))) | 0;
  return print;
}

/** Pairs off each letter of one word with the first like it in the other that is still free. */
function areAnagrams(a: string, b: string): boolean {
  const firstFree = new Map<string, number>();
  for (const letter of a) {
    const at = b.indexOf(letter, firstFree.get(letter) ?? 0);
    if (at < 0) return false;
    firstFree.set(letter, at + 1);
  }
  return a.length === b.length;
}
