import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

/**
 * Up to nine different primes, whose product is below 2^53. One is first in the list, and some are further along than
 * their id. No bus leaves at once, and no two have the same wait.
 */
export function generate(random: Random, scale: number): string {
  const count = Math.min(9, scaled(9, scale ** 0.25, 3));
  const large = count > 6 ? random.sample(range(300, 800).filter(isPrime), 2) : [];
  const small = random.sample(
    range(count > 6 ? 13 : 5, count > 3 ? 42 : 20).filter(isPrime),
    count - large.length,
  );
  const ids = random.shuffle([...large, ...small]);
  const slots = times(count * count + 4, () => 'x');
  const offsets = [0, slots.length - 1, ...random.sample(range(1, slots.length - 1), count - 2)];
  ids.forEach((id, bus) => (slots[offsets[bus]!] = String(id)));
  for (;;) {
    const now = scaled(1_000_000, Math.min(scale, 1), 100) + random.int(0, 9999);
    const waits = ids.map((id) => (id - (now % id)) % id);
    if (new Set([0, ...waits]).size > count) return `${now}\n${slots.join()}`;
  }
}

/** The list still starts and ends with a bus. */
export function allowsCut(text: string): boolean {
  return !/^x|x$/m.test(text);
}
