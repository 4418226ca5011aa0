import type { Random } from '@adventkit/core';

/** Two starts of three digits. The numbers of pairs are fixed, so the scale changes nothing. */
export function generate(random: Random): string {
  return `Generator A starts with ${random.int(100, 999)}\nGenerator B starts with ${random.int(100, 999)}`;
}
