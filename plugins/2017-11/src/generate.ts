import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const STEPS = ['n', 'ne', 'se', 's', 'sw', 'nw'];

/** A walk that drifts out between any two directions and then partly back, so that it ends short of its furthest. */
export function generate(random: Random, scale: number): string {
  const length = scaled(8200, scale, 10);
  const heading = random.int(0, 5);
  return times(length, (i) => {
    const drift = heading + random.int(0, 1) + (i < 0.7 * length ? 0 : 3);
    return random.chance(0.4) ? random.pick(STEPS) : STEPS[drift % 6];
  }).join();
}
