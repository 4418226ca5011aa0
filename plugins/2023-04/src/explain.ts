import { add, working, type Integer, type Show } from '@adventkit/core';
import { exactSum, range } from '@adventkit/lib';
import Day from './index.js';

/** The numbers of a card that are on both sides of its bar. */
function winnersOf(card: string): bigint[] {
  const [, winning, held] = card.split(/[:|]/).map((side) => new Set(side.match(/\d+/g)!.map(BigInt)));
  return [...held!].filter((number) => winning!.has(number));
}

export function points(matches: number): bigint {
  return matches === 0 ? 0n : 2n ** BigInt(matches - 1);
}

export function cardsInAll(matches: number[], show: Show): Integer {
  const copies = matches.map((): Integer => 1);
  matches.forEach((won, card) => {
    for (const next of range(card + 1, Math.min(card + won + 1, copies.length)))
      copies[next] = add(copies[next]!, copies[card]!);
    show.row({ card: card + 1, matches: won, 'copies, with the original': copies[card] });
  });
  return exactSum(copies);
}

export default working(Day, {
  parse: (input) => input.records().map(({ text }) => ({ text, winners: winnersOf(text) })),
  part1: (cards, show) =>
    exactSum(cards, ({ winners }, index) => {
      show.row({
        card: index + 1,
        matches: winners.length,
        points: points(winners.length),
        'winning numbers held': winners,
      });
      return points(winners.length);
    }),
  part2: (cards, show) =>
    cardsInAll(
      cards.map(({ winners }) => winners.length),
      show,
    ),
});
