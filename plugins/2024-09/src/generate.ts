import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** The map ends with a file, and no file is empty, though gaps may be. Ids always reach two digits. */
export function generate(random: Random, scale: number): string {
  const length = 2 * scaled(10_000, scale, 12) - 1;
  return times(length, (i) => random.int(i % 2 === 0 ? 1 : 0, 9)).join('');
}
