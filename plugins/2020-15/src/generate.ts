import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';

/** Three to seven different numbers up to 20, one of them 0. The game is as long at any scale. */
export function generate(random: Random, scale: number): string {
  const others = random.sample(range(1, 21), Math.min(6, scaled(random.int(5, 6), Math.sqrt(scale), 2)));
  return random.shuffle([0, ...others]).join();
}
