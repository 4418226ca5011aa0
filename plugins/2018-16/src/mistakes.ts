import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Working, { opcodesIn } from './explain.js';

export default mistakes(Working, [
  {
    name: 'exactly three opcodes',
    if: 'a sample that behaves like more than three opcodes is not counted',
    failsExamples: [2],
    part1: ({ samples }) => count(samples, ({ fits }) => opcodesIn(fits).length === 3),
  },
]);
