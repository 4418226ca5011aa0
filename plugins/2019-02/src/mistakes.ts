import { mistakes } from '@adventkit/core';
import Working, { run } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the program as it is',
    if: 'the program is run without first setting positions 1 and 2',
    failsExamples: [2],
    part1: (program, show) => run(program, program[1]!, program[2]!, show),
  },
]);
