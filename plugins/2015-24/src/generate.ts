import { scaled, type Random } from '@adventkit/core';
import { range, sortBy, sum } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';
import { Sleigh } from './sleigh.js';

/**
 * Different primes, and perhaps 1, in rising order. As in real inputs, the best group of the right weight always lets
 * the rest balance, since most solutions never check. At most 29 packages keep trying every small group quick.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(random.int(28, 29), Math.min(scale, 1) ** 0.15, 11);
  const pool = [1, ...range(2, 132).filter(isPrime)].slice(0, Math.max(count + 4, 20));
  for (;;) {
    const weights = sortBy(random.sample(pool, count));
    const isFair = (groups: number): boolean => {
      const sleigh = new Sleigh(weights, groups, () => {
        throw new RangeError('too many packages');
      });
      const best = sleigh.bestGroup();
      return best !== undefined && best.join() === sleigh.bestGroup(() => true)?.join();
    };
    if (sum(weights) % 12 === 0 && isFair(3) && isFair(4)) return weights.join('\n');
  }
}
