import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { NAMES } from './names.js';

/** Each pair of names that share a letter, such as "twone". */
const OVERLAPS = NAMES.flatMap((a) => NAMES.filter((b) => a.at(-1) === b[0]).map((b) => a + b.slice(1)));

/** Every line has a digit from 1 to 9, and many have only one. Names overlap, and come twice in a line. */
export function generate(random: Random, scale: number): string {
  const line = (): string => {
    const names = random.sample(NAMES, 3);
    const digit = (): string => String(random.int(1, 9));
    const name = (): string => random.pick(random.chance(0.25) ? OVERLAPS : names);
    const noise = (): string => random.text(random.int(1, 7), 'bcdfghjklmpqrstvxz');
    const pieces = times(random.int(1, scale < 0.1 ? 4 : 8), () => random.pick([digit, name, name, noise])());
    return random.shuffle([digit(), ...pieces]).join('');
  };
  return times(scaled(1000, scale), line).join('\n');
}
