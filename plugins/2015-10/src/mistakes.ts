import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the digit before its count',
    if: 'a run is written as its digit and then its length, so that 111 becomes 13',
    // That gives the mirror image of what the right rule makes of the mirrored start.
    edit: (text) => [...text.trim()].reverse().join(''),
  },
]);
