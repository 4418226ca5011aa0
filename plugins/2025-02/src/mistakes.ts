import { add, mistakes } from '@adventkit/core';
import { range, sum } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'a single digit repeats',
    if: 'an id of one digit counts as invalid, though its digit comes only once',
    part2: (ranges) =>
      add(
        new Day().part2(ranges),
        sum(ranges, ({ first, last, length }) => (length === 1 ? sum(range(first, last + 1)) : 0)),
      ),
  },
]);
