import { mistakes } from '@adventkit/core';
import { mod } from '@adventkit/lib';
import { shuffled } from './explain.js';
import Day, { combine, repeat } from './index.js';

export default mistakes(Day, [
  {
    name: 'the card at 2019',
    if: 'the answer is the card at position 2019, and not the position of card 2019',
    part1: (techniques, show, { smallDeck, card }) => shuffled(techniques, smallDeck, show, card)[card],
  },
  {
    name: 'the position of 2020',
    if: 'the answer is the position of card 2020, as in part 1, and not the card at position 2020',
    failsExamples: [1],
    part2(techniques, _show, { hugeDeck, repeats, position }) {
      const deck = BigInt(hugeDeck);
      const { times, plus } = repeat(combine(techniques, deck), repeats, deck);
      return mod(times * BigInt(position) + plus, deck);
    },
  },
]);
