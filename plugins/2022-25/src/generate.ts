import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Positive numbers of up to twenty digits. Their sum passes 32 bits at a real size, and is exact in a double. */
export function generate(random: Random, scale: number): string {
  const longest = Math.min(scaled(20, Math.cbrt(scale), 5), 20);
  return times(scaled(120, scale, 4), (i) => {
    const length = i === 0 ? longest : random.int(1, longest - 1);
    return random.pick('112') + random.text(length - 1, '=-012');
  }).join('\n');
}
