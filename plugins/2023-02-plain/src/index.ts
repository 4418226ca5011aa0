// Cube Conundrum, the obvious way: https://adventofcode.com/2023/day/2
// A colour that a game never shows counts as 0.
import { Input, Solution } from '@adventkit/core';

type Cubes = Map<string, bigint>;
type Game = { id: bigint; largest: Cubes };

const params = { bag: '12 red, 13 green, 14 blue' };

export default class CubeConundrum extends Solution<Game[], typeof params> {
  static params = params;

  parse(input: Input, { bag }: typeof params): Game[] {
    const limits = largestCounts(Input.from(bag));
    return input.records().map((line) => {
      const [id, reveals] = line.match(/Game (\d+):(.*)/, '"Game 1: 3 red, …"');
      return { id: id.bigint(), largest: largestCounts(reveals, limits) };
    });
  }

  part1(games: Game[], { bag }: typeof params): bigint {
    const limits = largestCounts(Input.from(bag));
    const fits = (game: Game): boolean => [...game.largest].every(([colour, n]) => n <= limits.get(colour)!);
    return games.filter(fits).reduce((sum, game) => sum + game.id, 0n);
  }

  part2(games: Game[]): bigint {
    return games.reduce((sum, game) => sum + [...game.largest.values()].reduce((a, b) => a * b), 0n);
  }
}

function largestCounts(text: Input, bag?: Cubes): Cubes {
  const largest: Cubes = new Map([...(bag?.keys() ?? [])].map((colour) => [colour, 0n]));
  for (const item of text.split(/[,;]/)) {
    const [count, name] = item.match(/(\d+) (\S+)/, 'a count and a colour');
    const colour = name.text.toLowerCase();
    if (bag && !bag.has(colour)) name.fail(`"${name.text}" is not a colour in the parameter "bag"`);
    if (count.bigint() >= (largest.get(colour) ?? 0n)) largest.set(colour, count.bigint());
  }
  return largest;
}
