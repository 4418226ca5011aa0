import { mistakes } from '@adventkit/core';
import { max, range, sequences } from '@adventkit/lib';
import Working, { signalsOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a phase used twice',
    if: 'several amplifiers may have the same phase setting',
    failsExamples: [1],
    part1: (software) => max(sequences(range(5), 5), (phases) => signalsOf(software, phases, 1).at(-1)!),
  },
]);
