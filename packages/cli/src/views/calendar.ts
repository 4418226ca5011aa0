import { daysIn, type Puzzle } from '@adventkit/core/host';
import { dim, yellow } from '../base/text/style.js';
import { table } from '../base/text/table.js';

/** A line for each year, with a mark for each day in groups of five, and a last cell. */
export function calendarText(
  years: readonly number[],
  markOf: (puzzle: Puzzle) => string,
  totalOf: (year: number) => string,
): string {
  const rows = years.map((year) => {
    const marks = Array.from(
      { length: daysIn(year) },
      (_, index) => (index > 0 && index % 5 === 0 ? ' ' : '') + markOf({ year, day: index + 1 }),
    );
    return [String(year), marks.join(''), totalOf(year)];
  });
  return table([['', dim('1     6     11    16    21')], ...rows], [2]);
}

export function starMark(stars: number): string {
  return [dim('·'), yellow('☆'), yellow('★')][stars]!;
}

/** The calendar of stars, with each year's count. */
export function starsText(
  years: readonly number[],
  starsOf: (puzzle: Puzzle) => number,
  markOf?: (puzzle: Puzzle) => string | undefined,
): string {
  const totalOf = (year: number): string => {
    const stars = Array.from({ length: daysIn(year) }, (_, index) => starsOf({ year, day: index + 1 }));
    return `${stars.reduce((a, b) => a + b)}/${2 * stars.length}`;
  };
  return calendarText(years, (puzzle) => markOf?.(puzzle) ?? starMark(starsOf(puzzle)), totalOf);
}

export function yearsOf(puzzles: readonly Partial<Puzzle>[]): number[] {
  return [...new Set(puzzles.flatMap(({ year }) => year ?? []))].sort();
}
