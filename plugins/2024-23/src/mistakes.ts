import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Working, { triosOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a t anywhere in the name',
    if: 'a t counts anywhere in a name, and not only at its start',
    failsExamples: [1],
    part1: (links) => count(triosOf(links), (trio) => trio.some((name) => name.includes('t'))),
  },
  {
    name: 'once for each t',
    if: 'a set of three is counted once for each of its names that starts with t',
    failsExamples: [1],
    part1: (links) => count(triosOf(links).flat(), (name) => name.startsWith('t')),
  },
]);
