import { scaled, type Random } from '@adventkit/core';
import { sortBy, times, windows } from '@adventkit/lib/collections';

const ADDRESSES = 2 ** 32;

/**
 * Ranges that block both ends and all but a few single addresses. They overlap, touch, and lie inside each other. As in
 * real inputs, the first free address is under 20 million, so counting up to it works.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(630, scale, 3);
  const width = Math.floor(ADDRESSES / count);
  const narrow = Math.min(width, 20_000_000) >> 2;
  const cutsOf = (size: number, many: number): number[] =>
    times(many, (cut) => (cut + 1) * size + random.int(0, size >> 2));
  const cuts = [...cutsOf(narrow, 3), ...cutsOf(width, count - 1)];
  const gap = random.int(2, 3);
  const ranges = windows([0, ...cuts, ADDRESSES], 2).flatMap(([from, to], piece) => {
    const isAfterGap = piece === gap || random.chance(0.17);
    const overlap = random.chance(0.5) ? 0 : random.int(1, narrow >> 2);
    const first = piece === 0 ? 0 : from + (isAfterGap ? 1 : -overlap);
    const inside = sortBy(times(2, () => random.int(from + 2, to - 2)));
    return random.chance(0.5) ? [[first, to - 1], inside] : [[first, to - 1]];
  });
  return random
    .shuffle(ranges)
    .map((range) => range.join('-'))
    .join('\n');
}

/** The first and the last address are still blocked. */
export function allowsCut(text: string): boolean {
  return /^0-/m.test(text) && text.includes(`-${ADDRESSES - 1}`);
}
