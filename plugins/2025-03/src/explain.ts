import { working, type Integer, type Show } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Day from './index.js';

/** Switches batteries off one at a time. The best to lose is the first that has a higher one after it, or the last. */
function largest(bank: string, batteries: number): { digit: string; position: number }[] {
  const on = [...bank].map((digit, index) => ({ digit, position: index + 1 }));
  while (on.length > batteries) {
    on.splice(
      on.findIndex(({ digit }, index) => digit < (on[index + 1]?.digit ?? digit)),
      1,
    );
  }
  return on;
}

function totalJoltage(banks: string[], show: Show, batteries: number): Integer {
  return exactSum(banks, (bank, index) => {
    const on = largest(bank, batteries);
    const joltage = Number(on.map(({ digit }) => digit).join(''));
    show.row({ bank: index + 1, joltage, 'from the positions': on.map(({ position }) => position) });
    return joltage;
  });
}

export default working(Day, {
  part1: (banks, show) => totalJoltage(banks, show, 2),
  part2: (banks, show) => totalJoltage(banks, show, 12),
});
