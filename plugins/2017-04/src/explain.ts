import { working, type Show } from '@adventkit/core';
import { count, groupBy } from '@adventkit/lib';
import Day, { readPassphrases } from './index.js';

/** Two words clash if they have the same key. */
export function countValid(
  passphrases: string[][],
  show: Show,
  keyOf: (word: string) => string | number,
): number {
  return count(passphrases, (words, index) => {
    const clashes = [...groupBy(words, keyOf).values()].filter(({ length }) => length > 1);
    show.row({
      line: index + 1,
      valid: clashes.length === 0,
      'words that clash': clashes.map((alike) => alike.join(' and ')),
    });
    return clashes.length === 0;
  });
}

export default working(Day, {
  parse: (input) => readPassphrases(input),
  part1: (passphrases, show) => countValid(passphrases, show, (word) => word),
  part2: (passphrases, show) => countValid(passphrases, show, (word) => [...word].sort().join('')),
});
