import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Lines with a word twice, with anagrams, and with near misses: a longer word, or the same letters in other numbers. */
export function generate(random: Random, scale: number): string {
  const lines = times(scaled(512, scale, 5), (i) => {
    const words = times(random.int(1, scaled(9, Math.sqrt(scale), 2)), () => random.text(random.int(3, 7)));
    const word = random.text(random.int(3, 6));
    const pair = [
      [word, word],
      [word, random.shuffle(word).join('')],
      [word + word[0]!, word + word[1]!],
      [word, word + random.text(1)],
      [word],
    ][i % 5]!;
    return random.shuffle([...words, ...pair]).join(' ');
  });
  return random.shuffle(lines).join('\n');
}
