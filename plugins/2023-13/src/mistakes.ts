import { mistakes } from '@adventkit/core';
import { sum, windows } from '@adventkit/lib';
import Working, { linesOf } from './explain.js';

/** How many lines are before the first two that are equal, or 0. */
function firstTwins(lines: string[][]): number {
  return 1 + windows(lines, 2).findIndex(([a, b]) => a.join() === b.join());
}

export default mistakes(Working, [
  {
    name: 'only the first equal pair',
    if: 'only the first two equal rows, and the first two equal columns, are tried as the mirror',
    part1: (patterns) =>
      sum(patterns, (pattern) => {
        const tried = [100 * firstTwins(pattern.rows()), firstTwins(pattern.columns())];
        return sum(linesOf(pattern), ({ summary, faults }) =>
          faults.length === 0 && tried.includes(summary) ? summary : 0,
        );
      }),
  },
  {
    name: 'the old line again',
    if: 'the first line with at most one smudge is taken, rows before columns, though it may be the line of part 1',
    part2: (patterns) =>
      sum(patterns, (pattern) => linesOf(pattern).find(({ faults }) => faults.length <= 1)!.summary),
  },
]);
