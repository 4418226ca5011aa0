import { working, type Show } from '@adventkit/core';
import { count, Counter, max, range } from '@adventkit/lib';
import Day from './index.js';

/** Counts the numbers whose digits never decrease, and whose runs of equal digits pass a test. */
export function countPasswords(
  [from, to]: number[],
  show: Show,
  isValid: (runs: number[]) => boolean,
): number {
  const numbers = range(Math.max(from!, 100_000), Math.min(to!, 999_999) + 1);
  const rising = numbers.map(String).filter((digits) => /^1*2*3*4*5*6*7*8*9*$/.test(digits));
  show.note(
    `Of the ${numbers.length} six-digit numbers in the range, ${rising.length} have digits that never decrease.`,
  );
  return count(rising, (password) => {
    const runs = [...new Counter(password).values()];
    show.row({ password, 'runs of equal digits': runs, valid: isValid(runs) });
    return isValid(runs);
  });
}

export default working(Day, {
  parse: (input) => input.text.split('-').map(Number),
  part1: (ends, show) => countPasswords(ends, show, (runs) => max(runs) >= 2),
  part2: (ends, show) => countPasswords(ends, show, (runs) => runs.includes(2)),
});
