import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'a limit passes its own test',
    if: 'a rating that equals the number in a rule passes it, as if `<` were `<=` and `>` were `>=`',
    part: 1,
    edit: (text) =>
      text.replace(
        /([<>])(\d+)/g,
        (_, sign: string, limit: string) => `${sign}${Number(limit) + (sign === '<' ? 1 : -1)}`,
      ),
  },
]);
