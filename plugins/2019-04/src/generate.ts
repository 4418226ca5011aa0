import { scaled, type Random } from '@adventkit/core';
import { sortBy } from '@adventkit/lib/collections';

/** A range of six-digit numbers around a password. Both ends finish in 0, so it does not matter whether they count. */
export function generate(random: Random, scale: number): string {
  const digits = random.text(5, '123456');
  const tens = Math.floor(Number(sortBy(digits + random.pick(digits)).join('')) / 10);
  const width = scaled(50_000, Math.min(scale, 1), 10);
  const from = Math.max(tens - random.int(0, width >> 1), 10_000 + random.int(0, 1000));
  return `${10 * from}-${10 * Math.min(from + width, 99_999)}`;
}
