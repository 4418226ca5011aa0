import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Banks of one length, with the digits 1 to 9. The largest digit often comes twice, or last. */
export function generate(random: Random, scale: number): string {
  const length = scaled(100, Math.sqrt(scale), 15);
  return times(scaled(200, Math.sqrt(scale) * Math.min(1, 2 * Math.sqrt(scale)), 3), () => {
    const top = random.int(3, 9);
    const bank = times(length, () => random.int(1, top - 1));
    for (let left = random.int(0, 3); left > 0; left--) bank[random.int(0, length - 1)] = top;
    if (random.chance(0.3)) bank[length - 1] = top;
    return bank.join('');
  }).join('\n');
}
