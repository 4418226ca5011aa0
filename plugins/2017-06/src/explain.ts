import { working, type Show } from '@adventkit/core';
import { max, sum, ValueMap } from '@adventkit/lib';
import Day from './index.js';

const firstFullest = (banks: number[]): number => banks.indexOf(max(banks));

/** The cycles until the banks are as they were before, and how many ago that was. */
export function reallocate(
  start: readonly number[],
  show: Show,
  choose = firstFullest,
): { cycles: number; loop: number } {
  show.limit(sum(start), 1000, 'blocks');
  const seen = new ValueMap<number[], number>();
  const banks = [...start];
  for (let cycle = 0; ; cycle++) {
    show.limit(cycle, 500_000, 'cycles or more');
    const [before, chosen] = [seen.get(banks), choose(banks)];
    show.row({
      'after cycle': cycle,
      banks: banks.join(' '),
      'fullest bank': chosen + 1,
      'seen after cycle': before,
    });
    if (before !== undefined) return { cycles: cycle, loop: cycle - before };
    seen.set(banks, cycle);
    const blocks = banks[chosen]!;
    banks[chosen] = 0;
    for (let block = 1; block <= blocks; block++) banks[(chosen + block) % banks.length]!++;
  }
}

export default working(Day, {
  part1: ({ start }, show) => reallocate(start, show).cycles,
  part2: ({ start }, show) => reallocate(start, show).loop,
});
