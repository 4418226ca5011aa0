import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * Masks with at most nine floating bits, so that addresses can be listed, and with bits set above the 32nd.
 * Addresses come again, and a mask is often like the one before, so that floating writes partly overlap.
 */
export function generate(random: Random, scale: number): string {
  const mostFloating = Math.min(9, scaled(18, Math.sqrt(scale), 3));
  const addresses = times(scaled(1500, scale, 3), () =>
    random.int(1, scaled(65_535, Math.min(scale, 1), 15)),
  );
  let bits: string[] = [];
  return times(scaled(100, scale, 3), (index) => {
    if (index === 0 || random.chance(0.4)) bits = [...random.text(36, '01')];
    const floating = new Set(random.sample(bits.keys(), random.int(2, mostFloating)));
    const writes = times(
      random.int(1, mostFloating - 1),
      () => `mem[${random.pick(addresses)}] = ${random.int(0, 10 ** random.int(2, 9))}`,
    );
    return [`mask = ${bits.map((bit, at) => (floating.has(at) ? 'X' : bit)).join('')}`, ...writes].join('\n');
  }).join('\n');
}
