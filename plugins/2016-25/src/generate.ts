import { scaled, type Random } from '@adventkit/core';
import { transmitter } from './transmitter.js';

/**
 * The shape of real programs, with other factors. Their product is a little below 101010101010 in binary, as in real
 * ones, so that 0 is never the answer and a dozen outputs tell a true signal from a false one.
 */
export function generate(random: Random, scale: number): string {
  const rows = random.int(4, 15);
  const shortfall = random.int(1, Math.min(scaled(250, scale, 10), 600));
  return transmitter(rows, Math.floor((0b101010101010 - shortfall) / rows)).join('\n');
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;
