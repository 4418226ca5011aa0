import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Turns of 1 to 999 clicks. Many end on 0, and so start from it too, and some are whole revolutions. */
export function generate(random: Random, scale: number): string {
  let dial = 50;
  return times(scaled(4600, scale, 6), () => {
    const isLeft = random.chance(0.5);
    const toZero = isLeft && dial > 0 ? dial : 100 - dial;
    const spare = random.chance(0.3) ? toZero : random.int(1, 100);
    const clicks = spare + (random.chance(0.25) ? 100 * random.int(1, 8) : 0);
    dial = (dial + (isLeft ? 100 - spare : spare)) % 100;
    return `${isLeft ? 'L' : 'R'}${clicks}`;
  }).join('\n');
}
