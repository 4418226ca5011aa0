import { isNumber, misuse } from './misuse.js';

/**
 * A size for a generator: `real` at scale 1, and never below `least`. For a square's side, give `Math.sqrt(scale)`.
 *
 * @example const lines = scaled(1000, scale, 3);
 */
export function scaled(real: number, scale: number, least: number = 1): number {
  for (const given of [real, scale, least]) {
    if (!isNumber(given)) misuse('scaled() takes a size and a scale', given, 'scaled(1000, scale)');
  }
  return Math.max(least, Math.round(real * scale));
}
