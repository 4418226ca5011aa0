import { mistakes } from '@adventkit/core';
import { min, sum } from '@adventkit/lib';
import Working, { fuelTo, rising } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the rounded mean',
    if: 'the crabs meet at the whole number nearest to their mean, though the one on its other side can be cheaper',
    part2: (crabs) => fuelTo(Math.round(sum(crabs) / crabs.length), crabs, rising),
  },
  {
    name: 'only where a crab is',
    if: 'the only positions tried are those where a crab starts',
    failsExamples: [1],
    part2: (crabs) => min(crabs, (position) => fuelTo(position, crabs, rising)),
  },
]);
