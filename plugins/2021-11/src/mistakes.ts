import { mistakes } from '@adventkit/core';
import { range, times } from '@adventkit/lib';
import { Cavern } from './cavern.js';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the grid after part 1',
    if: "part 2 starts counting from the grid that part 1's 100 steps have left",
    failsExamples: [1],
    part2(grid) {
      const cavern = new Cavern(grid);
      times(100, () => cavern.step());
      return range(1, 10_000).find(() => cavern.step() === cavern.octopuses.length);
    },
  },
]);
