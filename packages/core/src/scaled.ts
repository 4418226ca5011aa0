/**
 * A size for a generator: `real` at scale 1, and never below `least`. For a square's side, give `Math.sqrt(scale)`.
 *
 * @example const lines = scaled(1000, scale, 3);
 */
export function scaled(real: number, scale: number, least: number = 1): number {
  return Math.max(least, Math.round(real * scale));
}
