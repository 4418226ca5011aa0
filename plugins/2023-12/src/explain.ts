import { add, working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { exactSum, max, memo, times } from '@adventkit/lib';
import Day from './index.js';

type Row = DataOf<typeof Day>[number];

/** `mayEnd` says whether the springs after the last group can all be working. */
export function arrangements(
  [springs, groups]: Row,
  mayEnd = (rest: string): boolean => !rest.includes('#'),
): Integer {
  const ways = memo((at: number, group: number): Integer => {
    const length = groups[group];
    if (length === undefined) return Number(mayEnd(springs.slice(at)));
    if (at + length > springs.length) return 0;
    const fits = !springs.slice(at, at + length).includes('.') && springs[at + length] !== '#';
    return add(springs[at] === '#' ? 0 : ways(at + 1, group), fits ? ways(at + length + 1, group + 1) : 0);
  });
  return ways(0, 0);
}

export function unfold([springs, groups]: Row): Row {
  return [times(5, () => springs).join('?'), times(5, () => groups).flat()];
}

function total(rows: Row[], show: Show, isUnfolded: boolean): Integer {
  show.limit(
    max(rows, ([springs]) => springs.length),
    200,
    'springs in a row',
  );
  return exactSum(rows, (row) => {
    const ways = arrangements(isUnfolded ? unfold(row) : row);
    show.row({
      springs: row[0],
      groups: row[1].join(','),
      [isUnfolded ? 'arrangements, unfolded' : 'arrangements']: ways,
    });
    return ways;
  });
}

export default working(Day, {
  part1: (rows, show) => total(rows, show, false),
  part2: (rows, show) => total(rows, show, true),
});
