import { mistakes } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Working, { farPresses } from './explain.js';

export default mistakes(Working, [
  {
    name: 'only B must be whole',
    if: 'only the presses of B are checked to be a whole number, and those of A are rounded down',
    part2: (machines) =>
      exactSum(machines, (machine) => {
        const [a, b] = farPresses(machine) ?? [];
        return a && b?.denominator === 1n ? 3n * (a.numerator / a.denominator) + b.numerator : 0;
      }),
  },
]);
