import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  { name: 'lost signs', if: 'minus signs are not read', part: 1, edit: (text) => text.replaceAll('-', '') },
]);
