import { scaled, type Random } from '@adventkit/core';
import { sortBy, times, windows } from '@adventkit/lib/collections';

const ADDRESSES = 2 ** 32;

/** Ranges that block both ends and all but a few single addresses. They overlap, touch, and lie inside each other. */
export function generate(random: Random, scale: number): string {
  const count = scaled(630, scale, 4);
  const width = Math.floor(ADDRESSES / count);
  const cuts = times(count - 1, (cut) => (cut + 1) * width + random.int(0, width >> 2));
  const gap = random.int(1, count - 1);
  const ranges = windows([0, ...cuts, ADDRESSES], 2).flatMap(([from, to], piece) => {
    const isAfterGap = piece === gap || random.chance(0.17);
    const overlap = random.chance(0.5) ? 0 : random.int(1, width >> 2);
    const first = piece === 0 ? 0 : from + (isAfterGap ? 1 : -overlap);
    const inside = sortBy(times(2, () => random.int(from + 2, to - 2)));
    return random.chance(0.5) ? [[first, to - 1], inside] : [[first, to - 1]];
  });
  return random
    .shuffle(ranges)
    .map((range) => range.join('-'))
    .join('\n');
}
