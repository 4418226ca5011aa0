import { mistakes } from '@adventkit/core';
import Working, { runTo } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the ends of the run',
    if: 'the first and the last number of the run are added, and not its smallest and largest',
    failsExamples: [1],
    part2({ numbers, invalid }) {
      const [from, to] = runTo(invalid, numbers);
      return numbers[from]! + numbers[to - 1]!;
    },
  },
]);
