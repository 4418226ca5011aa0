import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Five to eight levels from 1 to 99, with up to two stray ones, which are often first, second or last. */
export function generate(random: Random, scale: number): string {
  return times(scaled(1000, scale, 6), () => report(random).join(' ')).join('\n');
}

function report(random: Random): number[] {
  const strays = random.pick([0, 0, 1, 1, 1, 2, 2, 2]);
  const direction = random.pick([1, -1]);
  let level = random.int(36, 64);
  const levels = times(random.int(5, 8) - strays, () => (level += direction * random.int(1, 3)));
  for (let added = 0; added < strays; added++) {
    const at = random.pick([0, 1, levels.length, random.int(0, levels.length)]);
    levels.splice(at, 0, levels[Math.min(at, levels.length - 1)]! + random.int(-5, 5));
  }
  return levels;
}
