import { mistakes } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Working, { race } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a whole last flight',
    if: 'a flight that the end of the race cuts short is counted in full',
    part1: (herd, _, { seconds }) =>
      max(herd, ({ speed, flight, cycle }) => Math.ceil(seconds / cycle) * flight * speed),
  },
  {
    name: 'no last flight',
    if: 'only whole rounds of flight and rest are counted, and the seconds left over are lost',
    failsExamples: [1],
    part1: (herd, _, { seconds }) =>
      max(herd, ({ speed, flight, cycle }) => Math.floor(seconds / cycle) * flight * speed),
  },
  {
    name: 'one leader in a tie',
    if: 'only the first of the reindeer that tie for the lead gets a point',
    failsExamples: [1],
    part2: (herd, show, { seconds }) =>
      max(
        race(herd, show, seconds, (leaders) => leaders.slice(0, 1)),
        ({ points }) => points,
      ),
  },
]);
