import { scaled, type Random } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';

const RIDGE = 9;

/**
 * A square with four basins or more, walled by nines. Each rises from one low point with no level step, and may touch
 * the edge or another's corner. Some nines have only nines on their four sides. As in real inputs, none has them at its
 * corners too.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(100, Math.sqrt(scale), 7);
  for (;;) {
    const heights = FlatGrid.blank(side, side, RIDGE);
    let basins = 0;
    for (const at of random.shuffle(heights.positions())) {
      const isFree = [0, ...heights.steps].every((step) => heights.cells[at + step]! >= RIDGE);
      if (!isFree || (!isAmongRidges(heights, at) && random.chance(0.7))) continue;
      dig(random, heights, at, random.int(2, Math.min(side + 2, 110)));
      basins++;
    }
    if (basins >= 4) return heights.toString();
  }
}

/** No nine has lost the last lower location around it. */
export function allowsCut(text: string): boolean {
  const rows = text.split('\n');
  const isRidge = (x: number, y: number): boolean => (rows[y]?.[x] ?? '9') === '9';
  const near = [-1, 0, 1];
  return rows.every((row, y) =>
    [...row].every((_, x) => !near.every((dy) => near.every((dx) => isRidge(x + dx, y + dy)))),
  );
}

function isAmongRidges({ cells, allSteps }: FlatGrid, at: number): boolean {
  return allSteps.every((step) => cells[at + step]! >= RIDGE);
}

function dig(random: Random, { cells, steps }: FlatGrid, lowPoint: number, size: number): void {
  const basin = new Set([lowPoint]);
  cells[lowPoint] = random.pick([0, 0, 0, 1, 1, 2, 3, 5]);
  for (const from of basin) {
    for (const step of random.shuffle(steps)) {
      const at = from + step;
      const height = cells[from]! + random.pick([1, 1, 1, 2]);
      const fits = (other: number): boolean =>
        cells[other]! >= RIDGE || (basin.has(other) && cells[other] !== height);
      if (
        basin.size >= size ||
        cells[at] !== RIDGE ||
        height >= RIDGE ||
        !steps.every((next) => fits(at + next))
      )
        continue;
      cells[at] = height;
      basin.add(at);
    }
  }
}
