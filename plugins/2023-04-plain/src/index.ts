// Scratchcards, the obvious way: https://adventofcode.com/2023/day/4
import { here, list, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { count, exactSum, max, min } from '@adventkit/lib/collections';

interface Card {
  readonly line: Input;
  readonly matches: number;
}

export default class Scratchcards extends Solution<Card[]> {
  static parseOnce = true;

  parse(input: Input): Card[] {
    const cards = input.each`${here}Card ${natural}: ${list(natural)} | ${list(natural)}`;
    const sizes = cards.map(([, , winning, held]) => winning.length + held.length);
    for (const [size, than] of [
      [min(sizes), 'fewer'],
      [max(sizes), 'more'],
    ] as const) {
      if (sizes.length === 1 || count(sizes, (other) => other === size) > 1) continue;
      cards[sizes.indexOf(size)]![0].warn(
        `this card has ${than} numbers than all the others. Was it copied whole?`,
      );
    }
    return cards.map(([line, , winning, held]) => ({
      line,
      matches: count(new Set(held), (n) => winning.includes(n)),
    }));
  }

  part1(cards: Card[]): Integer {
    return exactSum(cards, ({ matches }) => 2n ** BigInt(matches) / 2n);
  }

  part2(cards: Card[]): Integer {
    const copies = cards.map(() => 1n);
    cards.forEach(({ line, matches }, i) => {
      if (i + matches >= cards.length) line.fail('this card wins past the last. Was the input cut short?');
      for (let won = i + 1; won <= i + matches; won++) copies[won]! += copies[i]!;
    });
    return exactSum(copies);
  }
}
