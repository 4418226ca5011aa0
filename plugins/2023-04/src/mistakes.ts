import { add, mistakes } from '@adventkit/core';
import { count, exactSum, sum } from '@adventkit/lib';
import Working, { cardsInAll, points } from './explain.js';

function carelessMatches(card: string): number {
  const [, winning, held] = card.split(/[:|]/).map((side) => side.trim().split(' '));
  return count(held!, (number) => winning!.includes(number));
}

export default mistakes(Working, [
  {
    name: 'a careless split',
    if: 'the numbers are split at single spaces, so that the gap before a one-digit number is an empty word that matches',
    failsExamples: [1],
    part1: (cards) => exactSum(cards, ({ text }) => points(carelessMatches(text))),
    part2: (cards, show) =>
      cardsInAll(
        cards.map(({ text }) => carelessMatches(text)),
        show,
      ),
  },
  {
    name: 'copies that win nothing',
    if: 'only the original of each card wins more cards, and its copies win none',
    failsExamples: [1],
    part2: (cards) => sum(cards, ({ winners }) => 1 + winners.length),
  },
  {
    name: 'a limit of nine',
    if: 'a card wins at most nine others, though it can have ten matches',
    part2: (cards, show) =>
      cardsInAll(
        cards.map(({ winners }) => Math.min(winners.length, 9)),
        show,
      ),
  },
  {
    name: 'a point for no match',
    if: 'a card with no match is worth one point, and not none',
    failsExamples: [1],
    part1: (cards) => exactSum(cards, ({ winners }) => points(Math.max(winners.length, 1))),
  },
  {
    name: 'the last card is never won',
    if: 'the copies that a card wins stop one card before the end of the table',
    failsExamples: [1],
    part2: (cards, show) =>
      add(
        cardsInAll(
          cards.slice(0, -1).map(({ winners }) => winners.length),
          show,
        ),
        1,
      ),
  },
]);
