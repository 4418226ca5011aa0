import { mistakes } from '@adventkit/core';
import Working, { grove, RULES } from './explain.js';

export default mistakes(Working, [
  {
    name: 'equal numbers mixed up',
    if: 'the number to move is looked up by its value, so that the first of several equal ones moves each time',
    part1: (values, show) =>
      grove(values, show, 1, 1, {
        ...RULES,
        find: (circle, { value }) => circle.findIndex((entry) => entry.value === value),
      }),
  },
  {
    name: 'laps of the whole list',
    if: 'a long move is shortened by laps of the whole list, though the moving number passes only the others',
    part1: (values, show) =>
      grove(values, show, 1, 1, { ...RULES, steps: (value, length) => value % length }),
  },
]);
