import type { Random } from '@adventkit/core';
import { explore, isOpen, TARGET } from './office.js';

/** A number with an open start, and a shortest path to the target that stays within 50 by 50. Every scale is alike. */
export function generate(random: Random): string {
  for (;;) {
    const favourite = random.int(100, 99_999);
    if (!isOpen(favourite, 1, 1) || !isOpen(favourite, TARGET.x, TARGET.y)) continue;
    const path = explore(favourite, Infinity, TARGET).path();
    if (path.length > 0 && path.every(({ x, y }) => Math.max(x, y) < 50)) return String(favourite);
  }
}
