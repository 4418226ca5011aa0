/**
 * Cube Conundrum: https://adventofcode.com/2023/day/2
 *
 * Both parts ask only for the largest count of each colour in a game. Where one reveal ends and the next
 * begins makes no difference, so `;` reads like `,`, and one pass keeps a running maximum for each colour.
 * A line in the site's own layout is read four bytes at a time (`UsualGames`), and any other by `readGame`.
 *
 * A colour that a game never shows counts as 0, as in the puzzle, and so makes that game's power 0.
 * Some solutions leave it out of the product instead.
 */
import { add, Solution, type Input, type Integer } from '@adventkit/core';
import { readBag, readGame, type Game } from './game.js';
import { UsualGames } from './usual-games.js';

export { generate } from './generate.js';

const params = { bag: '12 red, 13 green, 14 blue' };

export default class CubeConundrum extends Solution<Game[], typeof params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { bag: contents }: typeof params): Game[] {
    const bag = readBag(contents);
    const usual = new UsualGames(bag);
    const scanner = input.scanner();
    const games: Game[] = [];
    while (scanner.nextLine()) games.push(usual.read(scanner) ?? readGame(scanner, bag));
    return games;
  }

  part1(games: Game[]): Integer {
    return games.reduce<Integer>((sum, game) => (game.fitsBag ? add(sum, game.id) : sum), 0);
  }

  part2(games: Game[]): Integer {
    return games.reduce<Integer>((sum, game) => add(sum, game.power), 0);
  }
}
