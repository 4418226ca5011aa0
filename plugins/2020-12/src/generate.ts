import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Turns of 90, 180 and 270 degrees either way, and short moves. It ends by going forward, so that every turn counts. */
export function generate(random: Random, scale: number): string {
  const length = scaled(780, scale, 8);
  return times(length, (index) => {
    const action = index === length - 1 ? 'F' : random.pick('NESWLRLRFFF');
    if (action === 'L' || action === 'R') return action + random.pick([90, 90, 180, 270]);
    return action + random.int(1, action === 'F' ? 100 : 5);
  }).join('\n');
}
