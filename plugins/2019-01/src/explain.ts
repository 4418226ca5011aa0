import { working } from '@adventkit/core';
import { exactSum, sum } from '@adventkit/lib';
import Day, { fuelFor } from './index.js';

export default working(Day, {
  part1: (masses, show) =>
    exactSum(masses, (mass) => {
      show.row({ mass, fuel: fuelFor(mass) });
      return fuelFor(mass);
    }),
  part2: (masses, show) =>
    exactSum(masses, (mass) => {
      const amounts: number[] = [];
      for (let fuel = fuelFor(mass); fuel > 0; fuel = fuelFor(fuel)) amounts.push(fuel);
      show.row({ mass, 'fuel, and fuel for that': amounts, total: sum(amounts) });
      return sum(amounts);
    }),
});
