import { scaled, type Random } from '@adventkit/core';
import { Grid } from '@adventkit/lib/grid';

/** A square of the digits 1 to 9, large enough for the ultra crucible. It is hottest in the middle, so detours pay. */
export function generate(random: Random, scale: number): string {
  const side = scaled(141, Math.sqrt(scale), 6);
  return Grid.filled(side, side, ({ x, y }) => {
    const heat = Math.max(0, 1 - Math.hypot(x / side - 0.5, y / side - 0.5) / 0.65);
    return Math.min(9, Math.floor(7 * heat) + random.int(1, side < 30 ? 6 : 4));
  }).toString();
}
