import { scaled, type Random } from '@adventkit/core';
import { sortBy, times } from '@adventkit/lib/collections';

/** Sections from 1 to 99, of one digit and of two. Ranges are often equal, share an end, or just miss each other. */
export function generate(random: Random, scale: number): string {
  return times(scaled(1000, scale, 6), () => {
    const middle = random.int(10, 97);
    const ends = [random.int(1, 9), middle, middle + 1, random.int(middle + 1, 99)];
    const sections = (): string => sortBy(times(2, () => random.pick(ends))).join('-');
    return `${sections()},${sections()}`;
  }).join('\n');
}
