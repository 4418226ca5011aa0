import type { Random } from '@adventkit/core';

/** A key of eight letters. The disk has one size, so the scale changes nothing. */
export function generate(random: Random): string {
  return random.text(8);
}
