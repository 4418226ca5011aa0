import { mistakes } from '@adventkit/core';
import Working, { handOn, outputs } from './explain.js';

export default mistakes(Working, [
  {
    name: 'chips compared as text',
    if: 'two chips are compared as text, so that 17 is lower than 5',
    part2: (instructions, show) =>
      outputs(
        handOn(instructions, show, (chips) => chips.toSorted()),
        show,
      ),
  },
]);
