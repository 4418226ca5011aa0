import { mistakes } from '@adventkit/core';
import { lcm } from '@adventkit/lib';
import Working, { firstSignals } from './explain.js';

export default mistakes(Working, [
  {
    name: 'presses counted from zero',
    if: 'the first press is counted as press 0, so that every period is one too short',
    failsExamples: [3],
    part2: (circuit, show) => lcm(firstSignals(circuit, show).map((presses) => presses - 1)),
  },
  {
    name: 'not reset after part 1',
    if: 'part 2 starts from the state in which the 1,000 presses of part 1 left the modules',
    failsExamples: [3],
    part2: (circuit, show) => lcm(firstSignals(circuit, show).map((presses) => presses - (1000 % presses))),
  },
]);
