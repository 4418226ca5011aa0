import { working, type Integer, type Show } from '@adventkit/core';
import { exactSum, topN } from '@adventkit/lib';
import Day from './index.js';

function heaviest(totals: Integer[], show: Show, wanted: number): Integer {
  const elves = totals.map((calories, index) => ({ elf: index + 1, calories }));
  const chosen = topN(elves, wanted, ({ calories }) => calories);
  show.table(elves);
  show.table(chosen.map((elf, index) => ({ rank: index + 1, ...elf })));
  return exactSum(chosen, ({ calories }) => calories);
}

export default working(Day, {
  part1: (totals, show) => heaviest(totals, show, 1),
  part2: (totals, show) => heaviest(totals, show, 3),
});
