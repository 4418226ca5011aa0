import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { compare } from './packet.js';

type Value = number | Value[];

/** Real packets fit a buffer of 256 characters. */
const WIDEST = 240;

/**
 * Numbers up to 10, and empty lists. Many pairs start with values that tie, one perhaps wrapped in a list, but no pair
 * ties as a whole, and no packet ties with a divider.
 */
export function generate(random: Random, scale: number): string {
  const [deepest, longest] = scale < 0.05 ? [2, 3] : [3, 6];
  const value = (depth: number): Value =>
    depth === 0 || random.chance(0.45) ? Math.min(random.int(0, 11), 10) : packet(depth - 1);
  const packet = (depth: number): Value[] => times(random.int(0, longest), () => value(depth));

  const pairs: string[] = [];
  while (pairs.length < scaled(150, scale, 4)) {
    const [left, right] = [packet(deepest), packet(deepest)];
    if (random.chance(0.4)) {
      const tie = value(1);
      left.unshift(tie);
      right.unshift(typeof tie === 'number' && random.chance(0.5) ? [tie] : tie);
    }
    const pair = [JSON.stringify(left), JSON.stringify(right)] as const;
    if (pair.some((one) => one.length > WIDEST)) continue;
    if (compare(...pair) === 0 || pair.some((one) => compare(one, '[2]') === 0 || compare(one, '[6]') === 0))
      continue;
    pairs.push(random.shuffle(pair).join('\n'));
  }
  return pairs.join('\n\n');
}
