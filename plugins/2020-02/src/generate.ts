import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Policies with two different places inside the password. Counts often fall on a limit, and both places often match. */
export function generate(random: Random, scale: number): string {
  return times(scaled(1000, scale, 5), () => {
    const low = random.int(1, random.pick([3, 10]));
    const high = low + random.int(1, 7);
    const length = high + random.int(0, 3);
    const letter = random.text(1);
    const copies = Math.min(length, random.pick([low - 1, low, high, high + 1, random.int(low, high)]));
    const password = random.shuffle(letter.repeat(copies) + random.text(length - copies)).join('');
    return `${low}-${high} ${letter}: ${password}`;
  }).join('\n');
}
