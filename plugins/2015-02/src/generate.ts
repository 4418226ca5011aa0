import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Sides have one digit or two, so sorting them as text goes wrong, and many boxes have two sides alike. */
export function generate(random: Random, scale: number): string {
  return times(scaled(1000, scale, 3), () => {
    const [a, b] = [random.int(1, 30), random.int(1, 30)];
    return random.shuffle([a, b, random.chance(0.25) ? a : random.int(1, 30)]).join('x');
  }).join('\n');
}
