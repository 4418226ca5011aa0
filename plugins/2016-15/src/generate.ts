import { scaled, type Random } from '@adventkit/core';

const PRIMES = [3, 5, 7, 13, 17, 19, 23];

/** Up to seven discs of different prime sizes other than 11, so that trying each time still works. Time 0 never does. */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(6, scale ** 0.25, 2), PRIMES.length);
  const lines = random.sample(PRIMES.slice(0, Math.max(count, 4)), count).map((positions, above) => {
    const start = random.int(0, positions - (above === 0 ? 2 : 1));
    return `Disc #${above + 1} has ${positions} positions; at time=0, it is at position ${start}.`;
  });
  return lines.join('\n');
}
