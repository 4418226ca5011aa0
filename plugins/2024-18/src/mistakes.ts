import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'row before column',
    if: 'the byte is given as its row and then its column, which is Y,X',
    failsExamples: [1],
    part: 2,
    edit: (text) => text.replace(/(\d+),(\d+)/g, '$2,$1'),
  },
]);
