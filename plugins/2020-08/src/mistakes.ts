import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { run, swap } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the accumulator is kept',
    if: 'the accumulator is not set back to 0 before the next change is tried',
    failsExamples: [1],
    part2({ program }, show) {
      const runs = program.flatMap(([operation], at) =>
        operation === 'acc' ? [] : run(swap(program, at), show),
      );
      return sum(runs.slice(0, runs.findIndex(({ ends }) => ends) + 1), ({ accumulator }) => accumulator);
    },
  },
]);
