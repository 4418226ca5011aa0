import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Motions that lengthen to two digits, so that even a few of them whip the long rope's tail round corners. */
export function generate(random: Random, scale: number): string {
  const motions = scaled(2000, scale, 8);
  return times(motions, (i) => {
    const longest = 2 + Math.floor((18 * i) / motions);
    return `${random.pick('URDL')} ${random.int(i === motions - 1 ? 10 : 1, longest)}`;
  }).join('\n');
}
