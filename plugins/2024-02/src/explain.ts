import { working } from '@adventkit/core';
import { count, range, windows } from '@adventkit/lib';
import Day from './index.js';

/** Why a report is unsafe, if it is. */
export function faultOf(levels: number[]): string | undefined {
  const way = Math.sign(levels[1]! - levels[0]!);
  for (const [a, b] of windows(levels, 2)) {
    if (a === b) return `${a} to ${b} is no change`;
    if (Math.abs(b - a) > 3) return `${a} to ${b} is a change of ${Math.abs(b - a)}`;
    if (Math.sign(b - a) !== way) return `${a} to ${b} turns back`;
  }
  return undefined;
}

/** The indexes of the levels that could be removed to leave a safe report. */
export function cures(levels: number[]): number[] {
  return range(levels.length).filter((index) => !faultOf(levels.toSpliced(index, 1)));
}

export default working(Day, {
  part1: (reports, show) =>
    count(reports, (levels) => {
      const fault = faultOf(levels);
      show.row({ report: levels.join(' '), safe: !fault, because: fault });
      return !fault;
    }),
  part2: (reports, show) =>
    count(reports, (levels) => {
      const removable = cures(levels).map((index) => `${levels[index]} (level ${index + 1})`);
      show.row({
        report: levels.join(' '),
        safe: removable.length > 0,
        'by removing': faultOf(levels) ? removable : 'nothing',
      });
      return removable.length > 0;
    }),
});
