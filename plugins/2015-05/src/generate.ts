import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Strings of 16 letters, rich in runs of three and four, in one vowel thrice, and in matches at either end. */
export function generate(random: Random, scale: number): string {
  return times(scaled(1000, scale, 5), () => {
    const [a, b] = [random.text(1), random.text(1)];
    const vowel = random.pick('aeiou');
    const traps = [[a.repeat(3)], [a.repeat(4)], [a + b, a + b], [a + b + a], [b + b], [vowel, vowel, vowel]];
    const pieces = random.sample(traps, 2).flat();
    if (random.chance(0.2)) pieces.push(random.pick(['ab', 'cd', 'pq', 'xy']));
    return random.shuffle([...pieces, ...random.text(16 - pieces.join('').length)]).join('');
  }).join('\n');
}
