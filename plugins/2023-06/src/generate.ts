import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * Two to four races, so that trying every hold stays possible. Each can be won, as can the joined race, and many
 * records are exactly what some hold achieves, which is no win.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1);
  for (;;) {
    const races = times(scaled(4, Math.sqrt(size), 2), () => {
      const time = random.int(scaled(35, size, 7), scaled(99, size, 30));
      const hold = random.int(Math.ceil(time / 8), Math.floor(time / 2) - 1);
      return { time, record: hold * (time - hold) - (random.chance(0.5) ? 0 : random.int(1, 3)) };
    });
    const [durations, records] = [races.map(({ time }) => time), races.map(({ record }) => record)];
    if (Number(durations.join('')) ** 2 < 4.1 * Number(records.join(''))) continue;
    const row = (values: number[]): string => values.map((value) => String(value).padStart(6)).join(' ');
    return `Time:    ${row(durations)}\nDistance:${row(records)}`;
  }
}
