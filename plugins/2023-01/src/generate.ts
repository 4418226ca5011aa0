import type { Random } from '@adventkit/core';
import { NAMES } from './names.js';

/** Each pair of names that share a letter, such as "twone". */
const OVERLAPS = NAMES.flatMap((a) => NAMES.filter((b) => a.at(-1) === b[0]).map((b) => a + b.slice(1)));

/** As in a real input, every line has a digit from 1 to 9, and a few have overlapping names. */
export function generate(random: Random, scale: number): string {
  const digit = (): string => String(random.int(1, 9));
  const name = (): string => random.pick(random.chance(0.1) ? OVERLAPS : NAMES);
  const noise = (): string =>
    Array.from({ length: random.int(1, 7) }, () => random.pick('bcdfghjklmpqrstvxz')).join('');
  const line = (): string => {
    const pieces = Array.from({ length: random.int(1, 6) }, () => random.pick([digit, name, name, noise])());
    return random.shuffle([digit(), ...pieces]).join('');
  };
  return Array.from({ length: Math.max(1, Math.round(1000 * scale)) }, line).join('\n');
}
