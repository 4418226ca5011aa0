import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { exactSum, range } from '@adventkit/lib';
import Day from './index.js';

function invalidSum(ranges: DataOf<typeof Day>, show: Show, repeats: RegExp): Integer {
  show.limit(
    exactSum(ranges, ({ first, last }) => last - first + 1),
    5_000_000,
    'ids',
  );
  show.note('Ranges that touch are joined, and a range is cut where its ids gain a digit.');
  return exactSum(ranges, ({ first, last }) => {
    const invalid = range(first, last + 1).filter((id) => repeats.test(String(id)));
    show.row({ range: `${first}-${last}`, sum: exactSum(invalid), 'invalid ids': invalid });
    return exactSum(invalid);
  });
}

export default working(Day, {
  part1: (ranges, show) => invalidSum(ranges, show, /^(\d+)\1$/),
  part2: (ranges, show) => invalidSum(ranges, show, /^(\d+)\1+$/),
});
