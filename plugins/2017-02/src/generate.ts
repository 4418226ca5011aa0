import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Rows of different numbers between tabs, of mixed widths. One pair in each divides evenly, in either order. */
export function generate(random: Random, scale: number): string {
  const side = scaled(16, Math.sqrt(scale), 4);
  return times(side, () => {
    const least = random.int(side, side * side);
    const divisor = random.int(least, 2 * least);
    const row = [divisor, divisor * random.int(2, 15)];
    while (row.length < side) {
      const value = random.int(least, 30 * least);
      if (row.every((other) => value % other !== 0 && other % value !== 0)) row.push(value);
    }
    return random.shuffle(row).join('\t');
  }).join('\n');
}
