// Lanternfish: https://adventofcode.com/2021/day/6
// Fish with the same timer behave alike, so only the nine counts matter. They stand in a ring that turns once a day:
// those at 0 become the newborn at 8, and are added again at 6.
//
// No count is moved. Each day the place that stands for timer 0 is the next one along:
//
//   place          0 1 2 3 4 5 6 7 8
//   timer, day 0   0 1 2 3 4 5 6 7 8
//   timer, day 1   8 0 1 2 3 4 5 6 7   Place 0 is now the newborn, and their parents are added to place 7.
import { add, between, list, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const TIMERS = 9;
const CYCLE = 7;

export default class Lanternfish extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    const counts = times(TIMERS, () => 0);
    for (const timer of input.read`${list(between(0, TIMERS - 1), ',')}`[0]) counts[timer]!++;
    return counts;
  }

  part1(counts: number[]): Integer {
    return population(counts, 80);
  }

  part2(counts: number[]): Integer {
    return population(counts, 256);
  }
}

function population(counts: number[], days: number): Integer {
  const ring: Integer[] = [...counts];
  for (let day = 0; day < days; day++) {
    const parents = (day + CYCLE) % TIMERS;
    ring[parents] = add(ring[parents]!, ring[day % TIMERS]!);
  }
  return exactSum(ring);
}
