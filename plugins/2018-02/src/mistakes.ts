import { mistakes } from '@adventkit/core';
import { product, sum } from '@adventkit/lib';
import Working, { closePair, commonTo, lettersWith } from './explain.js';

export default mistakes(Working, [
  {
    name: 'every pair counts',
    if: 'an id counts once for each letter that it has twice or three times, and not just once',
    failsExamples: [1],
    part1: (ids) => product([2, 3], (copies) => sum(ids, (id) => lettersWith(id, copies).length)),
  },
  {
    name: 'common letters as a set',
    if: 'a letter that the two ids share in several places is written only once',
    part2: (ids) => [...new Set(commonTo(...closePair(ids)))].join(''),
  },
]);
