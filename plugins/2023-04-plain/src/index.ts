// Scratchcards, the obvious way: https://adventofcode.com/2023/day/4
import { Solution, type Input } from '@adventkit/core';

type Card = { line: Input; matches: number };

export default class Scratchcards extends Solution<Card[]> {
  parse(input: Input): Card[] {
    return input.records().map((line) => {
      const [winning, held] = line.match(/Card +\d+: *(\d[\d ]*)\| *(\d[\d ]*)/, '"Card 1: 4 8 | 2 4"');
      const wins = new Set(winning.ints());
      return { line, matches: new Set(held.ints().filter((n) => wins.has(n))).size };
    });
  }

  part1(cards: Card[]): bigint {
    return cards.reduce((sum, { matches }) => sum + 2n ** BigInt(matches) / 2n, 0n);
  }

  part2(cards: Card[]): bigint {
    const copies = cards.map(() => 1n);
    cards.forEach(({ line, matches }, i) => {
      if (i + matches >= cards.length) line.fail('this card wins past the last. Was the input cut short?');
      for (let won = i + 1; won <= i + matches; won++) copies[won]! += copies[i]!;
    });
    return copies.reduce((sum, count) => sum + count);
  }
}
