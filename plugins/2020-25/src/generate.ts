import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { modPower } from '@adventkit/lib/numbers';
import { MODULUS, SUBJECT } from './handshake.js';

/** Two public keys. The scale sets their loop sizes, which are always long enough to pass the modulus. */
export function generate(random: Random, scale: number): string {
  const most = scaled(MODULUS - 2, Math.min(scale, 1) ** 2, 50);
  return times(2, () => modPower(SUBJECT, random.int(9, most), MODULUS)).join('\n');
}
