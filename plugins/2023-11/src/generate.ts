import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { Grid } from '@adventkit/lib/grid';

/**
 * A square with galaxies on its edges. Some rows and columns between them are empty, often two side by side. A few small
 * images are so crowded that part 2 needs more than 32 bits, as a real one does.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(140, Math.sqrt(scale), 6);
  const isCrowded = side > 10 && side < 20 && random.chance(0.3);
  const inUse = (): number[] => {
    const empty = random.sample(range(1, side - 2), Math.ceil(side / (isCrowded ? 4 : 25)));
    const gaps = new Set(empty.flatMap((line) => (random.chance(0.5) ? [line, line + 1] : [line])));
    return random.shuffle(range(side).filter((line) => !gaps.has(line)));
  };
  const [columns, rows] = [inUse(), inUse()];
  const image = Grid.filled(side, side, '.');
  for (const galaxy of range(Math.max(side - 1, Math.round(side ** 2 / (isCrowded ? 2 : 45))))) {
    image.set({ x: columns[galaxy] ?? random.pick(columns), y: rows[galaxy] ?? random.pick(rows) }, '#');
  }
  return image.toString();
}
