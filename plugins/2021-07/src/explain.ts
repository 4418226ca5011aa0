import { working, type Show } from '@adventkit/core';
import { max, min, minBy, range, sum } from '@adventkit/lib';
import Day from './index.js';

export const rising = (steps: number): number => (steps * (steps + 1)) / 2;

export function fuelTo(position: number, crabs: number[], cost: (steps: number) => number): number {
  return sum(crabs, (crab) => cost(Math.abs(crab - position)));
}

function leastFuel(crabs: number[], show: Show, cost: (steps: number) => number): number {
  show.limit(max(crabs) - min(crabs), 10_000, 'positions to try');
  const tries = range(min(crabs), max(crabs) + 1).map((position) => ({
    position,
    fuel: fuelTo(position, crabs, cost),
  }));
  const { position, fuel } = minBy(tries, (tried) => tried.fuel);
  show.note(`Of the positions from ${min(crabs)} to ${max(crabs)}, the cheapest is ${position}.`);
  show.table(tries.filter((tried) => Math.abs(tried.position - position) <= 2));
  show.table(
    crabs.map((crab) => ({
      'crab at': crab,
      steps: Math.abs(crab - position),
      fuel: fuelTo(position, [crab], cost),
    })),
  );
  return fuel;
}

export default working(Day, {
  part1: (crabs, show) => leastFuel(crabs, show, (steps) => steps),
  part2: (crabs, show) => leastFuel(crabs, show, rising),
});
