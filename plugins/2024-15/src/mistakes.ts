import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'only the first line of moves',
    if: 'only the first line of moves is read',
    edit: (text) => text.replace(/(\n\n[<>^v]+)\n[<>^v\n]*$/, '$1'),
  },
]);
