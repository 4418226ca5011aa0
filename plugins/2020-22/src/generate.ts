import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { finalDeck, type Decks } from './combat.js';

/**
 * Two equal decks of the cards from 1 up. Only sub-games repeat, and the two kinds of game end differently.
 * The work grows exponentially, so the size stops at the real 25 cards each.
 */
export function generate(random: Random, scale: number): string {
  const size = scaled(25, Math.min(scale, 1) ** 0.25, 5);
  for (;;) {
    const cards = random.shuffle(range(1, 2 * size + 1));
    const decks: Decks = [cards.slice(0, size), cards.slice(size)];
    const plain = finalDeck(decks, false);
    if (plain.isRepeat) continue;
    const recursive = finalDeck(decks, true);
    if (recursive.isRepeat || recursive.cards.join() === plain.cards.join()) continue;
    return decks.map((deck, player) => [`Player ${player + 1}:`, ...deck].join('\n')).join('\n\n');
  }
}
