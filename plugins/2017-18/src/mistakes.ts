import { mistakes } from '@adventkit/core';
import Working, { duet } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the other program',
    if: 'the values that program 0 sends are counted, and not those of program 1',
    failsExamples: [2],
    part2: (program, show, { mostSteps }) => duet(program, show, mostSteps)[0]!,
  },
]);
