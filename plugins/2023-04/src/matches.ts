import type { Integer, Scanner } from '@adventkit/core';

/** Reads any `winning | held` that the rules allow, or says what is wrong with it. */
export function readMatches(scanner: Scanner): number {
  const winning = new Set<Integer>();
  do {
    if (scanner.atLineEnd()) scanner.expected('winning numbers and then "|"');
    winning.add(scanner.natural());
  } while (!scanner.accept('|'));

  let matches = 0;
  // A match leaves the set, so that a repeated number counts once.
  do matches += Number(winning.delete(scanner.natural()));
  while (!scanner.atLineEnd());
  return matches;
}
