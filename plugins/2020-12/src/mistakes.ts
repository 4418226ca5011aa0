import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'every turn is 90 degrees',
    if: 'every turn is a quarter turn, whatever its number of degrees',
    edit: (text) => text.replace(/([LR])\d+/g, '$190'),
  },
  {
    name: 'left turns go right',
    if: 'a turn to the left goes the same way as one to the right',
    edit: (text) => text.replaceAll('L', 'R'),
  },
]);
