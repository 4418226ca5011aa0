import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Random rounds, so that the nine kinds come unevenly and two mistakes seldom cancel. */
export function generate(random: Random, scale: number): string {
  return times(scaled(2500, scale, 5), () => `${random.pick('ABC')} ${random.pick('XYZ')}`).join('\n');
}
