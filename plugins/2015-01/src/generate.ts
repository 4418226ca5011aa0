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
  const downs = scaled(2500, scale, 2);
  const ups = downs + random.int(2, scaled(280, scale, 6));
  return [...opening, ')', ...random.shuffle('('.repeat(ups) + ')'.repeat(downs))].join('');
}
