import { working, type Integer, type Show } from '@adventkit/core';
import { Counter, exactSum, range, windows } from '@adventkit/lib';
import Day from './index.js';

/** The chain is in order, from the outlet to the device. */
export function arrangements(chain: number[], show: Show): Integer {
  const ways = new Map<number, Integer>([[chain[0]!, 1]]);
  for (const jolts of chain.slice(1)) {
    const sources = range(jolts - 3, jolts).filter((lower) => ways.has(lower));
    ways.set(
      jolts,
      exactSum(sources, (lower) => ways.get(lower)!),
    );
    show.row({ jolts, 'can follow': sources, 'ways to reach it': ways.get(jolts) });
  }
  return ways.get(chain.at(-1)!)!;
}

export default working(Day, {
  part1(chain, show) {
    const steps = windows(chain, 2).map(([from, to]) => ({ from, to, difference: to - from }));
    const differences = new Counter(steps.map((step) => step.difference));
    show.table(steps);
    show.note(
      `With the outlet and the device, ${differences.get(1)} differences are 1 jolt and ${differences.get(3)} are 3.`,
    );
    return differences.get(1) * differences.get(3);
  },
  part2: arrangements,
});
