import { working, type Show } from '@adventkit/core';
import { count, sum, windows } from '@adventkit/lib';
import Day from './index.js';

function increases(depths: number[], size: number, show: Show): number {
  const groups = windows(depths, size);
  return count(groups, (group, at) => {
    const increased = at > 0 && sum(group) > sum(groups[at - 1]!);
    show.row({
      line: at + 1,
      ...(size === 1 ? { depth: group } : { window: group, sum: sum(group) }),
      increased,
    });
    return increased;
  });
}

export default working(Day, {
  part1: (depths, show) => increases(depths, 1, show),
  part2: (depths, show) => increases(depths, 3, show),
});
