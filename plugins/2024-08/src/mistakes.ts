import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'a column too many',
    if: 'an antinode in the first column past the right edge still counts',
    edit: (text) => text.replace(/.$/gm, '$&.'),
  },
]);
