import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day, { fuelFor } from './index.js';

function withDebt(mass: number): number {
  const fuel = Math.floor(mass / 3) - 2;
  return fuel > 0 ? fuel + withDebt(fuel) : fuel;
}

const allFuel = (mass: number): number => (mass > 0 ? mass + allFuel(fuelFor(mass)) : 0);

export default mistakes(Day, [
  {
    name: 'negative fuel',
    if: 'the last amount of fuel is added even when it is negative',
    failsExamples: [1],
    part2: (masses) => sum(masses, withDebt),
  },
  {
    name: 'fuel for the total',
    if: "the fuel for the fuel is worked out once from part 1's total, and not for each module",
    failsExamples: [1],
    part2: (masses) => allFuel(sum(masses, fuelFor)),
  },
]);
