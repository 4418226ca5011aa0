import { working, type Show } from '@adventkit/core';
import { combinations, product, sum } from '@adventkit/lib';
import Day from './index.js';

function productOf(entries: number[], size: number, show: Show): number {
  const small = entries.filter((entry) => entry <= 2020);
  show.limit(small.length, 400, 'entries up to 2020');
  const found = combinations(small, size).find((chosen) => sum(chosen) === 2020)!;
  show.row({ entries: found, sum: sum(found), product: product(found) });
  return product(found);
}

export default working(Day, {
  part1: (entries, show) => productOf(entries, 2, show),
  part2: (entries, show) => productOf(entries, 3, show),
});
