import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'a number before AND',
    if: 'the 1 in a gate such as `1 AND x` is taken for a wire, which has no signal and so counts as 0',
    failsExamples: [1],
    edit: (text) => text.replace(/^\d+ AND/gm, '0 AND'),
  },
]);
