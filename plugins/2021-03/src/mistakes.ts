import { mistakes } from '@adventkit/core';
import { count, product } from '@adventkit/lib';
import Working, { oxygenBit, rating, scrubberBit } from './explain.js';

export default mistakes(Working, [
  {
    name: 'bits counted only once',
    if: 'the commonest bits are those of the whole report, and not of the numbers that are left',
    failsExamples: [1],
    part2: ({ numbers }, show) =>
      product([oxygenBit, scrubberBit], (wanted) =>
        rating('whole', numbers, show, (_zeros, _ones, column) => {
          const ones = count(numbers, (bits) => bits[column] === '1');
          return wanted(numbers.length - ones, ones);
        }),
      ),
  },
]);
