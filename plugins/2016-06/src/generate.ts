import { scaled, type Random } from '@adventkit/core';
import { times, transpose } from '@adventkit/lib/collections';

/** Eight columns. In each, one letter comes once more than the rest and one once less, so neither part has a tie. */
export function generate(random: Random, scale: number): string {
  const kinds = Math.min(scaled(26, Math.sqrt(scale), 3), 26);
  const usual = scaled(598 / kinds, scale, 2);
  const column = (): string[] => {
    const letters = random.sample('abcdefghijklmnopqrstuvwxyz', kinds);
    return random.shuffle(letters.join('').repeat(usual).replace(letters[0]!, letters[1]!));
  };
  return transpose(times(8, column))
    .map((row) => row.join(''))
    .join('\n');
}
