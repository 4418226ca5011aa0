import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { invalidIn } from './explain.js';

export default mistakes(Working, [
  {
    name: 'each invalid value once',
    if: 'an invalid value that is on several tickets is added only once',
    part1: ({ rules, nearby }) => sum(new Set(invalidIn(nearby.flat(), rules))),
  },
]);
