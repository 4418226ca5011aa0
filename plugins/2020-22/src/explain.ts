import { Show, working } from '@adventkit/core';
import { sum, ValueSet } from '@adventkit/lib';
import type { Decks } from './combat.js';
import Day from './index.js';

/** Gives the index of a round's winner, from the two cards drawn and the decks that are left. */
export type Rule = (one: number, two: number, decks: Decks) => 0 | 1;

export const higherCard: Rule = (one, two) => (one > two ? 0 : 1);

const recursive: Rule = (one, two, decks) =>
  one <= decks[0].length && two <= decks[1].length
    ? play([decks[0].slice(0, one), decks[1].slice(0, two)], new Show(), recursive)
    : higherCard(one, two, decks);

/** Plays with the decks themselves, and gives the index of the winner. */
function play(decks: Decks, show: Show, rule: Rule): 0 | 1 {
  const seen = new ValueSet<Decks>();
  while (decks[0].length > 0 && decks[1].length > 0) {
    if (seen.has(decks)) {
      show.note('These decks have come up before, so player 1 wins.');
      return 0;
    }
    seen.add(decks);
    const cards = [decks[0].shift()!, decks[1].shift()!] as const;
    const winner = rule(...cards, decks);
    decks[winner].push(cards[winner], cards[1 - winner]!);
    if (show.isOn)
      show.row({
        round: seen.size,
        cards,
        winner: winner + 1,
        'decks after it': decks
          .map((deck) => deck.slice(0, 20).join(' ') + (deck.length > 20 ? ' …' : ''))
          .join(' | '),
      });
  }
  return decks[0].length > 0 ? 0 : 1;
}

export function score(decks: Decks, show: Show, rule: Rule): number {
  const deck = decks[play(decks, show, rule)];
  return sum(deck, (card, at) => card * (deck.length - at));
}

export default working(Day, {
  part1: (decks, show) => score(decks, show, higherCard),
  part2(decks, show) {
    show.limit(decks.flat().length, 40, 'cards');
    show.note('These are the rounds of the outermost game. The lower card can win one only by a sub-game.');
    return score(decks, show, recursive);
  },
});
