import { mistakes } from '@adventkit/core';
import Working, { grove, KEY, RULES } from './explain.js';

const BY_VALUE: typeof RULES = {
  ...RULES,
  find: (circle, { value }) => circle.findIndex((entry) => entry.value === value),
};

export default mistakes(Working, [
  {
    name: 'equal numbers mixed up',
    if: 'the number to move is looked up by its value, so that the first of several equal ones moves each time',
    part1: (values, show) => grove(values, show, 1, 1, BY_VALUE),
    part2: (values, show) => grove(values, show, KEY, 10, BY_VALUE),
  },
  {
    name: 'laps of the whole list',
    if: 'a long move is shortened by laps of the whole list, though the moving number passes only the others',
    part1: (values, show) =>
      grove(values, show, 1, 1, { ...RULES, steps: (value, length) => value % length }),
  },
]);
