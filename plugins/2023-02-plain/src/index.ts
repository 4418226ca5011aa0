// Cube Conundrum, the obvious way: https://adventofcode.com/2023/day/2
// A colour that a game never shows counts as 0.
import { chars, Input, list, pattern, Solution, token, type Integer } from '@adventkit/core';
import { exactProduct, exactSum } from '@adventkit/lib/collections';

interface Game {
  readonly id: bigint;
  readonly fitsBag: boolean;
  readonly largest: Map<string, bigint>;
}

const params = { bag: '12 red, 13 green, 14 blue' };
const count = chars('0123456789', 'a number').map(BigInt);
const colour = token(/[^\s,;:|]+/, 'a colour').map((name) => name.toLowerCase());

export default class CubeConundrum extends Solution<Game[], typeof params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { bag }: typeof params): Game[] {
    const [contents] = Input.from(bag).read`${list(pattern`${count} ${colour}`, ',')}`;
    const limits = new Map(contents.map(([limit, name]) => [name, limit]));
    const cubes = pattern`${count} ${colour.where((name) => limits.has(name), 'a colour in the parameter "bag"')}`;
    return input.each`Game ${count}: ${list(list(cubes, ','), ';')}`.map(([id, reveals]) => {
      const largest = new Map(contents.map(([, name]) => [name, 0n]));
      for (const [n, name] of reveals.flat()) if (n > largest.get(name)!) largest.set(name, n);
      return { id, largest, fitsBag: [...largest].every(([name, n]) => n <= limits.get(name)!) };
    });
  }

  part1(games: Game[]): Integer {
    return exactSum(games, ({ id, fitsBag }) => (fitsBag ? id : 0));
  }

  part2(games: Game[]): Integer {
    return exactSum(games, ({ largest }) => exactProduct(largest.values()));
  }
}
