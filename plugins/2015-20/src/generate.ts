import { scaled, type Random } from '@adventkit/core';

/** A multiple of ten, never above real ones, so the first million houses hold both answers. */
export function generate(random: Random, scale: number): string {
  return String(10 * scaled(10_000 * random.int(250, 360), Math.min(scale, 1) ** 1.3));
}
