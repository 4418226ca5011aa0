import { mistakes } from '@adventkit/core';
import Working, { humanNumber } from './explain.js';
import { undo } from './index.js';

export default mistakes(Working, [
  {
    name: 'a subtraction undone by adding',
    if: 'a subtraction is always undone by adding, even when the unknown number is on its right',
    part2: (jobs, show) =>
      humanNumber(jobs, show, (operator, result, known, isLeft) =>
        operator === '*' ? result / known : undo(operator, result, known, isLeft || operator === '-'),
      ),
  },
]);
