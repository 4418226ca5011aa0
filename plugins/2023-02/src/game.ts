import { InputError, multiply, type Integer, type Scanner } from '@adventkit/core';

export interface Game {
  readonly id: Integer;
  readonly fitsBag: boolean;
  readonly power: Integer;
}

export type Bag = readonly { readonly colour: string; readonly limit: Integer }[];

export function readBag(contents: string): Bag {
  const bag: Bag[number][] = [];
  for (const item of contents.toLowerCase().split(',')) {
    const [, count, colour] = /^\s*(\d+)\s+([^\s;:|]+)\s*$/.exec(item) ?? [];
    if (!count || !colour || bag.some((known) => known.colour === colour)) {
      throw new InputError(
        `the parameter "bag" has "${item}". Name each colour once, as in "12 red, 13 green"`,
      );
    }
    bag.push({ colour, limit: count.length < 16 ? Number(count) : BigInt(count) });
  }
  return bag;
}

/** Reads any line that the rules allow, with counts of any size, or says what is wrong with it. */
export function readGame(scanner: Scanner, bag: Bag): Game {
  scanner.keyword('Game');
  const id = scanner.natural();
  scanner.expect(':');

  const largest = bag.map((): Integer => 0);
  do {
    const count = scanner.natural();
    const colour = readColour(scanner, bag);
    if (count > largest[colour]!) largest[colour] = count;
  } while (scanner.accept(',') || scanner.accept(';'));
  if (!scanner.atLineEnd()) scanner.expected('"," or ";"');

  const fitsBag = bag.every(({ limit }, colour) => largest[colour]! <= limit);
  return { id, fitsBag, power: largest.reduce(multiply) };
}

function readColour(scanner: Scanner, bag: Bag): number {
  scanner.peek();
  const start = scanner.at;
  const word = scanner.word('a colour');
  const name = word.toLowerCase();
  const index = bag.findIndex(({ colour }) => colour === name);
  if (index < 0)
    scanner.fail(`"${word}" is not a colour in the bag. Correct it, or add it to the parameter "bag"`, start);
  return index;
}
