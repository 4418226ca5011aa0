import { scaled, type Random } from '@adventkit/core';

/**
 * A target below and to the right, no farther than real ones, since solvers bound their velocities. A probe can stall
 * above it, sometimes on its very edge, and does so in time for the highest shot.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.sqrt(Math.min(scale, 1));
  const speed = random.int(scaled(10, size, 3), scaled(22, size, 6));
  const stall = (speed * (speed + 1)) / 2;
  const left = stall - random.int(0, speed);
  const right = stall + random.int(left === stall ? 1 : 0, 2 * speed);
  const depth = random.int(scaled(70, size, 5), scaled(150, size, 12));
  return `target area: x=${left}..${right}, y=${-depth}..${random.int(depth >> 2, depth >> 1) - depth}`;
}
