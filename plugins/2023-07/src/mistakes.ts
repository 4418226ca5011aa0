import { mistakes } from '@adventkit/core';
import { Counter, sortBy } from '@adventkit/lib';
import Working, { JOKERS, PLAIN, winnings } from './explain.js';

export default mistakes(Working, [
  {
    name: 'poker ties',
    if: 'a tie is settled as in poker, by the commonest and highest cards, and not from the left',
    part1(game, show) {
      const valuesOf = (hand: string): number[] =>
        sortBy(new Counter(PLAIN.valuesOf(hand)), ([value, count]) => [-count, -value]).map(
          ([value]) => value,
        );
      return winnings(game, show, { ...PLAIN, valuesOf });
    },
  },
  {
    name: 'no full house',
    if: 'a full house counts as three of a kind',
    part1: (game, show) =>
      winnings(game, show, { ...PLAIN, typeOf: (hand) => PLAIN.typeOf(hand).replace('32', '311') }),
  },
  {
    name: 'five jokers',
    if: 'JJJJJ, which has no other card to copy, counts as the weakest type',
    part2: (game, show) =>
      winnings(game, show, {
        ...JOKERS,
        typeOf: (hand) => (hand === 'JJJJJ' ? '11111' : JOKERS.typeOf(hand)),
      }),
  },
  {
    name: 'jokers copy jokers',
    if: 'the jokers copy the commonest card even when that is the joker itself',
    part2(game, show) {
      const typeOf = (hand: string): string =>
        PLAIN.typeOf(hand.replaceAll('J', new Counter(hand).mostCommon(1)[0]![0]));
      return winnings(game, show, { ...JOKERS, typeOf });
    },
  },
  {
    name: 'strong jokers',
    if: 'J still ranks between T and Q when a tie is settled',
    part2: (game, show) => winnings(game, show, { ...JOKERS, valuesOf: PLAIN.valuesOf }),
  },
]);
