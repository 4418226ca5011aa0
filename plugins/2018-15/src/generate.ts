import { scaled, type Random } from '@adventkit/core';
import { maxBy, range } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { BASE_POWER, fight, flawlessOutcome } from './combat.js';

/**
 * A square, walled cave in one piece, with twice as many goblins as elves. An elf dies at the usual power, and at some
 * power none does. Pillars and open ground make for many ties between paths.
 */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(32, scale ** 0.25, 7), 48);
  const elves = Math.min(scaled(10, scale ** 0.3, 2), 16);
  for (;;) {
    const cave = FlatGrid.blank(side, side, '#');
    for (let rooms = 0; rooms < 1.5 * side; rooms++) {
      const [left, top] = [random.int(1, side - 3), random.int(1, side - 3)];
      const [right, bottom] = [left, top].map((from) => Math.min(from + random.int(2, 7), side - 1));
      for (const y of range(top, bottom!)) {
        for (const x of range(left, right!))
          cave.cells[cave.indexOf(x, y)] = code(random.chance(0.1) ? '#' : '.');
      }
    }
    const { labels, sizes } = cave.regions('#');
    const largest = maxBy(range(sizes.length), (region) => sizes[region]!);
    if (sizes[largest]! < 6 * elves) continue;
    for (const at of cave.positions()) if (labels[at] !== largest) cave.cells[at] = code('#');
    random
      .sample(cave.findAll('.'), 3 * elves)
      .forEach((at, i) => (cave.cells[at] = code(i < elves ? 'E' : 'G')));
    if (fight(cave, BASE_POWER, false) === undefined && flawlessOutcome(cave)) return String(cave);
  }
}
