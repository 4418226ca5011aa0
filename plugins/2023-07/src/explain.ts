import { working, type DataOf, type Show } from '@adventkit/core';
import { Counter, maxBy, sortBy, sum } from '@adventkit/lib';
import Day from './index.js';

/** By how many there are of each card, commonest first. As texts, these keys sort from the weakest type. */
const TYPES: Record<string, string> = {
  11111: 'high card',
  2111: 'one pair',
  221: 'two pair',
  311: 'three of a kind',
  32: 'full house',
  41: 'four of a kind',
  5: 'five of a kind',
};

export const PLAIN = {
  typeOf: (hand: string): string => sortBy(new Counter(hand).values(), (count) => -count).join(''),
  valuesOf: (hand: string): number[] => [...hand].map((card) => '23456789TJQKA'.indexOf(card)),
};

export const JOKERS: typeof PLAIN = {
  typeOf: (hand) =>
    maxBy(
      [...hand].map((card) => PLAIN.typeOf(hand.replaceAll('J', card))),
      (type) => type,
    ),
  valuesOf: (hand) => [...hand].map((card) => 'J23456789TQKA'.indexOf(card)),
};

export function winnings(game: DataOf<typeof Day>, show: Show, { typeOf, valuesOf }: typeof PLAIN): number {
  const ranked = sortBy(game, ([hand]) => [typeOf(hand), valuesOf(hand)]);
  return sum(ranked, ([hand, bid], index) => {
    const rank = index + 1;
    show.row({ rank, hand, 'counts as': TYPES[typeOf(hand)], bid, wins: rank * bid });
    return rank * bid;
  });
}

export default working(Day, {
  part1: (game, show) => winnings(game, show, PLAIN),
  part2: (game, show) => winnings(game, show, JOKERS),
});
