import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * Addresses with one to three pairs of brackets, and letters at both ends. Patterns overlap, lie at the ends of
 * sequences, straddle brackets, and are spoilt by having one letter only. As in real inputs, each sequence has room
 * for a pattern.
 */
export function generate(random: Random, scale: number): string {
  const address = (): string => {
    const [a, b, c] = random.sample('abcdefghijklmnopqrstuvwxyz', 3) as [string, string, string];
    const motifs = [a + b + b + a, a.repeat(4), a + b + a, b + a + b, a + c + a + b + a, a + b, b + a];
    const filler = (): string => random.text(random.int(0, scaled(6, Math.min(scale, 1), 1)));
    const sequences = times(2 * random.int(1, 3) + 1, () =>
      (filler() + random.pick(motifs) + filler()).padEnd(4, c),
    );
    return sequences.map((letters, place) => (place % 2 === 1 ? `[${letters}]` : letters)).join('');
  };
  return times(scaled(2000, scale, 8), address).join('\n');
}
