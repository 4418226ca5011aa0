import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'one digit of the start',
    if: 'only the first digit of a starting position is read, so 10 becomes 1',
    edit: (text) => text.replaceAll(': 10', ': 1'),
  },
]);
