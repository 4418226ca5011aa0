import { scaled, type Random } from '@adventkit/core';

/** Different stones of up to seven digits. One is 0, and one splits into a half with leading zeros. */
export function generate(random: Random, scale: number): string {
  const stones = new Set([0, random.int(10, 99) * 100 + random.int(0, 9)]);
  const length = scaled(8, scale, 3);
  while (stones.size < length) stones.add(random.int(1, 10 ** random.int(1, 7) - 1));
  return random.shuffle(stones).join(' ');
}
