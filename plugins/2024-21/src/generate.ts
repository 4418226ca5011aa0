import { scaled, type Random } from '@adventkit/core';

/** Different codes of three different digits and A. The first starts in the left column, so it must avoid the gap. */
export function generate(random: Random, scale: number): string {
  const length = Math.min(scaled(5, scale, 2), 500);
  const codes = new Set<string>();
  while (codes.size < length) {
    const digits = random.sample('0123456789', 3).join('');
    if (codes.size > 0 || /^[147]/.test(digits)) codes.add(`${digits}A`);
  }
  return [...codes].join('\n');
}
