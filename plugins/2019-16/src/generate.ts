import { scaled, type Random } from '@adventkit/core';

/** The offset points into the last tenth of the repeated signal. It has seven digits, which caps the length. */
export function generate(random: Random, scale: number): string {
  const length = Math.min(2 * scaled(325, scale, 8), 1000);
  const offset = random.int(9100 * length, 9300 * length);
  return String(offset).padStart(7, '0') + random.text(length - 7, '0123456789');
}
