/**
 * Cube Conundrum: https://adventofcode.com/2023/day/2
 *
 * Both parts ask only for the largest count of each colour in a game. Where one reveal ends and the next
 * begins makes no difference, so `;` reads like `,`, and one pass keeps a running maximum for each colour.
 *
 * A colour that a game never shows counts as 0, as in the puzzle, and so makes that game's power 0.
 * Some solutions leave it out of the product instead.
 */
import { add, multiply, Solution, type Input, type Integer, type Scanner } from '@adventkit/core';
import { Bag } from './bag.js';

export { generate } from './generate.js';

interface Game {
  readonly id: Integer;
  readonly fitsBag: boolean;
  readonly power: Integer;
}

const params = { bag: '12 red, 13 green, 14 blue' };

export default class CubeConundrum extends Solution<Game[], typeof params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { bag }: typeof params): Game[] {
    const cubes = new Bag(bag);
    const games: Game[] = [];
    for (const scanner = input.scanner(); scanner.nextLine();) games.push(readGame(scanner, cubes));
    return games;
  }

  part1(games: Game[]): Integer {
    return games.reduce<Integer>((sum, game) => (game.fitsBag ? add(sum, game.id) : sum), 0);
  }

  part2(games: Game[]): Integer {
    return games.reduce<Integer>((sum, game) => add(sum, game.power), 0);
  }
}

function readGame(scanner: Scanner, bag: Bag): Game {
  scanner.keyword('Game');
  const id = scanner.natural();
  scanner.expect(':');

  const largest = bag.limits.map((): Integer => 0);
  do {
    const count = scanner.natural();
    const colour = bag.readColour(scanner);
    if (count > largest[colour]!) largest[colour] = count;
  } while (scanner.accept(',') || scanner.accept(';'));
  if (!scanner.atLineEnd()) scanner.expected('"," or ";"');

  const fitsBag = largest.every((count, colour) => count <= bag.limits[colour]!);
  return { id, fitsBag, power: largest.reduce(multiply) };
}
