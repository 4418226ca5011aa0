import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Santa comes back to the ground floor at least once before he first enters the basement, and ends above it. */
export function generate(random: Random, scale: number): string {
  const pairs = scaled(random.int(800, 950), scale, 2);
  let floor = 0;
  const opening = times(2 * pairs, (at) => {
    const isUp = floor === 0 || (floor < 2 * pairs - at && random.chance(0.5));
    floor += isUp ? 1 : -1;
    return isUp ? '(' : ')';
  });
  const rise = 2 * random.int(1, scaled(140, scale, 3)) + 1;
  const downs = Math.max(scaled(3500, scale) - pairs - (rise + 1) / 2, 2);
  const ups = downs + rise;
  return [...opening, ')', ...random.shuffle('('.repeat(ups) + ')'.repeat(downs))].join('');
}
