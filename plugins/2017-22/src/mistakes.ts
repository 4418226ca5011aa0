import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'upside down',
    if: 'the rows are numbered downwards, but going up adds to y',
    failsExamples: [1],
    edit: (text) => text.trim().split('\n').reverse().join('\n'),
  },
]);
