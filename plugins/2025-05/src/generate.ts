import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Ranges that overlap, nest, touch, share an end or hold one id, and different ids, many on or beside an end. */
export function generate(random: Random, scale: number): string {
  const count = scaled(190, scale, 5);
  const limit = Math.max(20 * count, Math.round(5.5e14 * Math.min(scale, 1) ** 7));
  const ends: number[] = [];
  const nearEnd = (): number => Math.max(1, random.pick(ends) + random.int(-1, 1));
  const ranges = times(count, (index) => {
    const first = index > 0 && random.chance(0.5) ? nearEnd() : random.int(1, limit);
    const last = random.chance(0.15) ? first : first + random.int(1, Math.ceil((2 * limit) / count));
    ends.push(first, last);
    return `${first}-${last}`;
  });
  const ids = times(scaled(1000, scale, 6), () => (random.chance(0.4) ? nearEnd() : random.int(1, limit)));
  return [...random.shuffle(ranges), '', ...new Set(ids)].join('\n');
}
