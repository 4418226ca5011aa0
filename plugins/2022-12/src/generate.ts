import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { DIRECTIONS, move, point } from '@adventkit/lib/points';

/** The way up drops two levels once. The summit follows it, beside both a `y` and a `z`. */
const ASCENT = 'defghijklmnopqrpqrstuvwxyyz';
const SPIRAL = 7;

/**
 * Columns of `a` and `b` on the left, then a plain of `c` with pits that nobody climbs out of, and a spiral hill.
 * The top row and the column before the hill have no pits, so there is a path.
 */
export function generate(random: Random, scale: number): string {
  const thickness = scaled(4, Math.sqrt(scale));
  const side = SPIRAL * thickness;
  const height = side + scaled(13, Math.sqrt(scale), 2);
  const left = scaled(130, Math.sqrt(scale), 5) + random.int(0, 2);
  const top = random.int(1, height - side - 1);
  const rows = times(height, (y) =>
    times(left + side + thickness, (x): string => {
      if (x < 2) return x === 0 ? 'a' : 'b';
      return x > 2 && x !== left - 1 && y > 0 && random.chance(0.25) ? 'a' : 'c';
    }),
  );
  rows[height >> 1]![0] = 'S';

  const repeats = times(ASCENT.length, () => 1);
  for (let spare = SPIRAL ** 2 - ASCENT.length - 1; spare > 0; spare--)
    repeats[random.int(0, ASCENT.length - 2)]!++;
  const levels = `${repeats.map((count, i) => ASCENT[i]!.repeat(count)).join('')}y`;
  let [at, laid] = [point(-1, 0), 0];
  for (let leg = 0; laid < levels.length; leg++) {
    for (let steps = SPIRAL - Math.ceil(leg / 2); steps > 0; steps--) {
      at = move(at, DIRECTIONS[(leg + 1) % 4]!);
      const [x, y] = [left + at.x * thickness, top + at.y * thickness];
      for (const row of rows.slice(y, y + thickness)) row.fill(levels[laid]!, x, x + thickness);
      laid++;
    }
  }
  rows[top + at.y * thickness]![left + at.x * thickness] = 'E';
  return (random.chance(0.5) ? rows : rows.reverse()).map((row) => row.join('')).join('\n');
}
