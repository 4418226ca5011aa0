import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { cover } from './explain.js';

export default mistakes(Working, [
  {
    name: 'an inch counted again',
    if: 'an inch is counted again for its third claim, and for each one after that',
    part1: ({ claims }, show) => sum(cover(claims, show).rows().flat(), (layers) => Math.max(layers - 1, 0)),
  },
  {
    name: 'exactly two claims',
    if: 'an inch with three claims or more is not counted',
    part1: ({ claims }, show) => cover(claims, show).count(2),
  },
]);
