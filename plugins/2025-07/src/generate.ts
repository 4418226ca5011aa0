import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * A triangle of splitters on every other row below a central start, none side by side or on an edge. Its sides are
 * whole, and it has gaps inside, so that some beams fall far and some splitters are never hit.
 */
export function generate(random: Random, scale: number): string {
  const levels = scaled(70, Math.sqrt(scale), 5);
  const empty = '.'.repeat(2 * levels + 1);
  const centred = (marks: string): string =>
    marks.padStart(levels + (marks.length + 1) / 2, '.').padEnd(empty.length, '.');
  const rows = times(levels, (level) =>
    times(level + 1, (at) => (at === 0 || at === level || random.chance(0.68) ? '^' : '.')).join('.'),
  );
  return ['S', ...rows].flatMap((marks) => [centred(marks), empty]).join('\n');
}

/** The start is still in the middle, and every other row is empty. */
export function allowsCut(text: string): boolean {
  const rows = text.split('\n');
  const isCentral = 2 * rows[0]!.indexOf('S') + 1 === rows[0]!.length;
  return isCentral && rows.every((row, y) => y % 2 === 0 || !row.includes('^'));
}
