import { mistakes } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Working, { higherCard, score, type Rule } from './explain.js';

const highestWins: Rule = (one, two, decks) =>
  one <= decks[0].length && two <= decks[1].length
    ? higherCard(max(decks[0].slice(0, one)), max(decks[1].slice(0, two)), decks)
    : higherCard(one, two, decks);

export default mistakes(Working, [
  {
    name: 'the highest card wins a sub-game',
    if: 'a sub-game goes to whoever holds its highest card, though player 2 can lose with it by a repeat',
    part2: (decks, show) => score(decks, show, highestWins),
  },
]);
