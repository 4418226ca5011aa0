import { scaled, type Random } from '@adventkit/core';
import { times, transpose } from '@adventkit/lib/collections';
import { period, simulate, type Axis } from './motion.js';

/**
 * Four moons whose axes all repeat soon, which most starts do not. As in real inputs, each axis comes to rest half way
 * through its period, and the answer is exact in a float.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1);
  const reach = scaled(19, size ** 0.25, 4);
  const longest = scaled(200_000, size, 100);
  const axis = (): Axis => {
    for (;;) {
      const start = times(4, () => random.int(-reach, reach)) as Axis;
      const { steps } = simulate(start, longest / 2, true);
      if (steps > longest / 40 && period(start, longest / 2) === 2 * steps) return start;
    }
  };
  return transpose<number>(times(3, axis))
    .map(([x, y, z]) => `<x=${x}, y=${y}, z=${z}>`)
    .join('\n');
}
