import { scaled, type Random } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';

/** Some containers hold exactly 150 litres, and one of those has a twin. At most 22 keep trying every subset quick. */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(20, scale ** 0.2, 6), 22);
  for (;;) {
    const full = times(random.int(4, 5), () => random.int(5, 50));
    if (sum(full) !== 150) continue;
    const others = times(count - full.length - 1, () => random.int(1, 50));
    return random.shuffle([...full, random.pick(full), ...others]).join('\n');
  }
}
