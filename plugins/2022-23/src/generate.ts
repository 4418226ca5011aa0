import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { point } from '@adventkit/lib/points';
import { Grove } from './grove.js';

/** The rounds grow with the area, so the work grows with its square. */
const WIDEST = 100;

/** A square that is half full of elves, who are still moving after the ten rounds of part 1. */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(73, Math.sqrt(scale), 6), WIDEST);
  for (;;) {
    const rows = times(side, () => random.text(side, '.#'));
    const grove = new Grove(
      rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? point(x, y) : []))),
    );
    if (times(11, () => grove.spread()).every(Boolean)) return rows.join('\n');
  }
}
