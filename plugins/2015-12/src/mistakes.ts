import { mistakes } from '@adventkit/core';
import Working, { total } from './explain.js';

export default mistakes(Working, [
  { name: 'lost signs', if: 'minus signs are not read', edit: (text) => text.replaceAll('-', '') },
  {
    name: 'red arrays',
    if: 'an array that holds "red" is ignored too',
    failsExamples: [3],
    part2: (document, show) => total(document, show, (values) => values.includes('red')),
  },
  {
    name: 'red in an inner array',
    if: 'an object is also ignored for a "red" that is in one of its arrays',
    part2: (document, show) =>
      total(document, show, (values, isArray) => !isArray && values.flat(Infinity).includes('red')),
  },
]);
