import type { Random } from '@adventkit/core';

/** Two different spaces at every scale. One is often 10, which has two digits. */
export function generate(random: Random): string {
  const [one, other] = random.sample([1, 2, 3, 4, 5, 6, 7, 8, 9], 2);
  const spaces = random.shuffle([random.chance(0.4) ? 10 : one, other]);
  return spaces.map((space, at) => `Player ${at + 1} starting position: ${space}`).join('\n');
}
