import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { gcd } from '@adventkit/lib/numbers';
import { point, type Point } from '@adventkit/lib/points';
import { FREQUENCIES } from './frequencies.js';

const TRIES = 200;

/**
 * A square map with up to four antennas of each frequency. No two of them share a row or a column, or have a position
 * exactly between them. Two frequencies differ only in case.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(50, Math.sqrt(scale), 8);
  const count = Math.min(scaled(54, scale, 3), FREQUENCIES.length);
  const letter = random.text(1);
  const frequencies = [...new Set([letter, letter.toUpperCase(), ...random.shuffle(FREQUENCIES)])];
  const rows = times(side, () => times(side, () => '.'));

  for (const frequency of frequencies.slice(0, count)) {
    const span = Math.ceil(side / 2);
    const [left, top] = [random.int(0, side - span), random.int(0, side - span)];
    const size = random.pick([3, 4, 4, 4]);
    const group: Point[] = [];
    for (let tries = 0; tries < TRIES && group.length < size; tries++) {
      const [x, y] = [left + random.int(0, span - 1), top + random.int(0, span - 1)];
      const isClear = (other: Point): boolean =>
        other.x !== x && other.y !== y && gcd(other.x - x, other.y - y) === 1;
      if (rows[y]![x] !== '.' || !group.every(isClear)) continue;
      rows[y]![x] = frequency;
      group.push(point(x, y));
    }
  }
  return rows.map((row) => row.join('')).join('\n');
}
