import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'losses are gains',
    if: 'the word "lose" is not read, so that every change counts as a gain',
    failsExamples: [1],
    edit: (text) => text.replaceAll(' lose ', ' gain '),
  },
]);
