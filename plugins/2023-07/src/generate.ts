import { scaled, type Random } from '@adventkit/core';

const CARDS = '23456789TJQKA';
/** The seven types, with a digit for each different card. */
const TYPES = ['01234', '00123', '00112', '00012', '00011', '00001', '00000'];

/** No hand comes twice. Every type is common, jokers are too, and most inputs have five jokers in one hand. */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(1000, scale, 6), 100_000);
  const hands = new Set(random.chance(0.7) ? ['JJJJJ'] : []);
  while (hands.size < count) {
    const cards = random.sample(CARDS, 5);
    if (!cards.includes('J') && random.chance(0.4)) cards[random.int(0, 2)] = 'J';
    hands.add(
      random
        .shuffle(random.pick(TYPES))
        .map((index) => cards[Number(index)])
        .join(''),
    );
  }
  const bids = random.shuffle(Array.from(hands, (_, index) => index + 1));
  return random
    .shuffle(hands)
    .map((hand, index) => `${hand} ${bids[index]}`)
    .join('\n');
}
