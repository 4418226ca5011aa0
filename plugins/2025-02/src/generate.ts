import { scaled, type Random } from '@adventkit/core';
import { overlaps, type Interval } from '@adventkit/lib/ranges';

/**
 * Ranges that do not overlap, are short enough to count through, and hold ids of up to ten digits. Some start or end
 * on a repeating id, some gain a digit, and some hold single digits, or an id such as 2222 that repeats in two ways.
 */
export function generate(random: Random, scale: number): string {
  const longest = scale < 0.05 ? 6 : 10;
  const ranges: Interval[] = [];
  while (ranges.length < scaled(34, Math.sqrt(scale), 4)) {
    const length = random.int(2, longest);
    const block = String(random.int(100_000, 999_999)).slice(0, random.int(1, length >> 1));
    const centre = random.chance(0.15) ? 10 ** (length - 1) : Number(''.padEnd(length, block));
    const reach = Math.min(
      scaled(100_000, Math.sqrt(scale) * Math.min(scale, 1), 30),
      Math.floor(centre * 0.8),
    );
    const margin = (): number => (random.chance(0.2) ? 0 : random.int(1, reach));
    const ids = { first: centre - margin(), last: centre + margin() };
    const isValid = ids.first < ids.last && ids.last < 1e10;
    if (isValid && !ranges.some((other) => overlaps(other, ids))) ranges.push(ids);
  }
  return ranges.map(({ first, last }) => `${first}-${last}`).join(',');
}
