import { scaled, type Random } from '@adventkit/core';

/** No boss is stronger than the strongest real one, so each can be beaten, even on hard. Small ones still need poison. */
export function generate(random: Random, scale: number): string {
  const points = scaled(random.int(50, 71), Math.min(scale, 1) ** 0.08);
  return `Hit Points: ${points}\nDamage: ${random.int(8, 10)}`;
}
