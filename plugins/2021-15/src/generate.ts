import { scaled, type Random } from '@adventkit/core';
import { times, transpose } from '@adventkit/lib/collections';

/** A safe way, marked by dots, that doubles back. */
const DETOUR = ['.####', '.#...', '.#.#.', '...#.', '####.'];

/** A square of mostly high risks. A bend near the start makes the best path go up or left, which the example never does. */
export function generate(random: Random, scale: number): string {
  const side = scaled(100, Math.sqrt(scale), DETOUR.length);
  const rows = times(side, (y) =>
    times(side, (x) => {
      const isByDetour = Math.max(x, y) <= DETOUR.length && x + y > 0;
      const mark = DETOUR[y]?.[x] ?? (x === DETOUR.length - 1 ? '.' : '#');
      return random.pick(isByDetour ? (mark === '.' ? '11112' : '899') : '1123456778889999999');
    }),
  );
  return (random.chance(0.5) ? rows : transpose(rows)).map((row) => row.join('')).join('\n');
}
