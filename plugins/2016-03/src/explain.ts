import { working, type Show } from '@adventkit/core';
import { chunks, count, max, sum, transpose } from '@adventkit/lib';
import Day from './index.js';

/** Each column of each three rows. */
export function byColumns(rows: number[][]): number[][] {
  return chunks(rows, 3).flatMap((three) => transpose(three));
}

function countPossible(triangles: number[][], show: Show): number {
  return count(triangles, (sides) => {
    const longest = max(sides);
    const others = sum(sides) - longest;
    show.row({ sides, longest, 'the other two': others, possible: others > longest });
    return others > longest;
  });
}

export default working(Day, {
  part1: countPossible,
  part2: (rows, show) => countPossible(byColumns(rows), show),
});
