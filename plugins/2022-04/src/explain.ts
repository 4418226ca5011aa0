import { working, type DataOf, type Show } from '@adventkit/core';
import { contains, count, intersect, overlaps, type Interval } from '@adventkit/lib';
import Day from './index.js';

function tally(
  assignments: DataOf<typeof Day>,
  show: Show,
  question: string,
  test: (a: Interval, b: Interval) => boolean,
): number {
  const written = (sections?: Interval): string => (sections ? `${sections.first}-${sections.last}` : 'none');
  return count(assignments, ([a, b]) => {
    show.row({
      first: written(a),
      second: written(b),
      shared: written(intersect(a, b)),
      [question]: test(a, b),
    });
    return test(a, b);
  });
}

export default working(Day, {
  part1: (assignments, show) =>
    tally(assignments, show, 'one contains the other', (a, b) => contains(a, b) || contains(b, a)),
  part2: (assignments, show) => tally(assignments, show, 'they overlap', overlaps),
});
