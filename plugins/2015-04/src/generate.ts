import type { Random } from '@adventkit/core';

/** A key of eight letters. The work does not depend on its length, so every scale is alike. */
export function generate(random: Random): string {
  return random.text(8);
}
