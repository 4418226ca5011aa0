import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { DIGITS, WIRES } from './digits.js';

/** Each display has its own wiring, and each pattern its own order of letters. An output may repeat a digit or start with 0. */
export function generate(random: Random, scale: number): string {
  return times(scaled(200, scale, 3), () => {
    const wiring = random.shuffle(WIRES);
    const show = (segments: string): string =>
      random
        .shuffle(segments)
        .map((segment) => wiring[WIRES.indexOf(segment)])
        .join('');
    return `${random.shuffle(DIGITS).map(show).join(' ')} | ${times(4, () => show(random.pick(DIGITS))).join(' ')}`;
  }).join('\n');
}
