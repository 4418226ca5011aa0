import type { Integer, Scanner } from '@adventkit/core';

/** A card's matches, and how many numbers it has in all. */
export interface Card {
  readonly matches: number;
  readonly size: number;
}

/** Reads any `winning | held` that the rules allow, or says what is wrong with it. */
export function readMatches(scanner: Scanner): Card {
  const winning = new Set<Integer>();
  let size = 0;
  do {
    if (scanner.atLineEnd()) scanner.expected('winning numbers and then "|"');
    winning.add(scanner.natural());
    size++;
  } while (!scanner.accept('|'));

  let matches = 0;
  do {
    // A match leaves the set, so that a repeated number counts once.
    matches += Number(winning.delete(scanner.natural()));
    size++;
  } while (!scanner.atLineEnd());
  return { matches, size };
}
