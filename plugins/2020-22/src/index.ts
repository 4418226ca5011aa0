// Crab Combat: https://adventofcode.com/2020/day/22
// The highest card of a game is too high to start a sub-game, so it is never lost. If player 1 holds it, they win the
// sub-game outright or by a repeat, and it need not be played. A repeat is found by Brent's method, which keeps one
// earlier position and no history.
import { between, list, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, findRepeat } from '@adventkit/lib/collections';
import { finalDeck, type Decks } from './combat.js';

export { generate } from './generate.js';

export default class CrabCombat extends Solution<Decks> {
  static parseOnce = true;

  parse(input: Input): Decks {
    const deck = list(between(1, Infinity), '\n');
    const decks = input.read`Player 1:\n${deck}\n\nPlayer 2:\n${deck}`;
    const cards = decks.flat();
    const twice = cards[findRepeat(cards)];
    if (twice)
      input
        .records()
        .findLast(({ text }) => Number(text) === twice)!
        .fail(`card ${twice} is dealt twice`);
    return decks;
  }

  part1(decks: Decks): Integer {
    const { cards, isRepeat } = finalDeck(decks, false);
    return isRepeat ? refuse('with these decks, plain Combat never ends') : score(cards);
  }

  part2(decks: Decks): Integer {
    return score(finalDeck(decks, true).cards);
  }
}

function score(cards: number[]): Integer {
  return exactSum(cards, (card, at) => multiply(card, cards.length - at));
}
