import { scaled, type Random } from '@adventkit/core';
import { range, sortBy, windows } from '@adventkit/lib/collections';

/**
 * Three stretches of small changes with leaps between. The drift is less than the number of changes, so a frequency
 * must repeat, but only after several passes. Now and then the drift is negative.
 */
export function generate(random: Random, scale: number): string {
  const length = scaled(330, scale, 2);
  const drift = random.int(2 * length, 3 * length - 1);
  const leap = (): number => drift * scaled(140, Math.sqrt(Math.min(scale, 1)), 3) + random.int(0, drift);
  const stretch = (base: number, count: number): number[] =>
    sortBy(random.sample(range(base + 1, base + drift), count), (frequency) => frequency + random.int(0, 20));
  const far = leap();
  const frequencies = [
    0,
    ...stretch(0, length - 1),
    ...stretch(far, length),
    ...stretch(far + leap(), length),
    drift,
  ];
  const sign = random.chance(0.2) ? -1 : 1;
  return windows(frequencies, 2)
    .map(([from, to]) => sign * (to - from))
    .map((change) => (change > 0 ? `+${change}` : change))
    .join('\n');
}
