import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** An even number of digits from 1 to 9. The last matches the first, and a pair matches across the circle. */
export function generate(random: Random, scale: number): string {
  const half = scaled(1050, scale, 3);
  const digits = times(2 * half, () => random.int(1, 9));
  digits[2 * half - 1] = digits[0]!;
  const at = random.int(0, half - 2);
  digits[at + half] = digits[at]!;
  return digits.join('');
}
