import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** One zero, values that repeat, moves of over a lap each way, and one of exactly a lap. No coordinate is the zero. */
export function generate(random: Random, scale: number): string {
  let length = scaled(5000, scale, 7);
  while (6000 % length === 0) length++;
  const values = times(length - 3, () => random.pick([-1, 1]) * random.int(1, 2 * length - 1));
  return random.shuffle([...values, values[0]!, random.pick([-1, 1]) * (length - 1), 0]).join('\n');
}
