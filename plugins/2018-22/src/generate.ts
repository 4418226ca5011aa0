import { scaled, type Random } from '@adventkit/core';

/** A depth that makes the mouth and the target rocky, and a target far down and a little way across. */
export function generate(random: Random, scale: number): string {
  const x = random.int(
    Math.min(scaled(5, Math.sqrt(scale), 2), 5),
    Math.min(scaled(15, Math.sqrt(scale), 4), 15),
  );
  const y = scaled(random.int(700, 800), Math.min(scale, Math.sqrt(scale)), random.int(5, 9));
  return `depth: ${3 * random.int(1000, 4000)}\ntarget: ${x},${y}`;
}
