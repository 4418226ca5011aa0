import { scaled, type Random } from '@adventkit/core';
import { DEEPEST } from './adder.js';

/** Different reduced numbers, deep enough that their sums explode and split. Part 2 is quadratic in their count. */
export function generate(random: Random, scale: number): string {
  const pair = (depth: number): string => `[${element(depth)},${element(depth)}]`;
  const element = (depth: number): string =>
    depth < DEEPEST && random.chance(0.7) ? pair(depth + 1) : String(random.int(0, 9));
  const numbers = new Set<string>();
  while (numbers.size < scaled(100, scale, 3)) numbers.add(pair(1));
  return [...numbers].join('\n');
}
