import { scaled, type Random } from '@adventkit/core';
import { range, times, UnionFind } from '@adventkit/lib/collections';
import { mirrors } from './mirrors.js';

/**
 * Patterns with odd sides of up to 17. Each has exactly one clean line and one with a smudge. The two may run the same
 * way, and are often next to an edge. As in real inputs, every edge has a rock, so the rocks alone show a pattern's size.
 */
export function generate(random: Random, scale: number): string {
  const side = (): number => 2 * random.int(scale < 0.1 ? 2 : 3, Math.min(scaled(8, scale ** 0.2, 3), 8)) + 1;
  const pattern = (): string => {
    for (;;) {
      const rows = attempt(random, side(), side());
      if (hasRockOnEveryEdge(rows) && mirrors(rows).every((lines) => lines.length === 1))
        return rows.join('\n');
    }
  };
  return times(scaled(100, scale, 2), pattern).join('\n\n');
}

/** Every edge of every pattern still has a rock. */
export function allowsCut(text: string): boolean {
  return text.split('\n\n').every((pattern) => hasRockOnEveryEdge(pattern.split('\n')));
}

function hasRockOnEveryEdge(rows: string[]): boolean {
  const sides = [rows.map((row) => row[0]), rows.map((row) => row.at(-1))];
  return [rows[0]!, rows.at(-1)!, ...sides].every((edge) => edge.includes('#'));
}

/** A pattern with two mirrors, and then one cell changed. */
function attempt(random: Random, width: number, height: number): string[] {
  const alike = new UnionFind(width * height);
  for (let mirror = 0; mirror < 2; mirror++) {
    const [size, step] = random.chance(0.5) ? [width, 1] : [height, width];
    const line = random.pick([1, size - 1, random.int(1, size - 1), random.int(1, size - 1)]);
    for (const cell of range(width * height)) {
      const from = Math.floor(cell / step) % size;
      const to = 2 * line - 1 - from;
      if (to >= 0 && to < size) alike.union(cell, cell + (to - from) * step);
    }
  }
  const marks = random.text(width * height, '.#');
  const cells = times(width * height, (cell) => marks[alike.find(cell)]);
  const smudge = random.int(0, cells.length - 1);
  cells[smudge] = cells[smudge] === '#' ? '.' : '#';
  return times(height, (y) => cells.slice(y * width, (y + 1) * width).join(''));
}
