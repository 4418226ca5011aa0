import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Every technique, and cuts from both ends. There is always an increment, since ordinary solutions divide by a - 1. */
export function generate(random: Random, scale: number): string {
  const largestCut = scaled(9999, Math.min(scale, 1), 9);
  const increment = (): string => `deal with increment ${random.int(2, 75)}`;
  const techniques = [
    increment,
    (): string => `cut -${random.int(1, largestCut)}`,
    (): string => 'deal into new stack',
    (): string => `cut ${random.int(1, largestCut)}`,
    increment,
  ];
  return random.shuffle(times(scaled(100, scale, 4), (line) => techniques[line % 5]!())).join('\n');
}
