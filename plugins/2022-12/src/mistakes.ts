import { mistakes } from '@adventkit/core';
import Working, { climb, heightOf } from './explain.js';

const isLevelEnough = (from: string, to: string): boolean => Math.abs(heightOf(to) - heightOf(from)) <= 1;
const needsZ = (from: string, to: string): boolean =>
  to === 'E' ? from === 'z' : heightOf(to) <= heightOf(from) + 1;

export default mistakes(Working, [
  {
    name: 'no climbing down by more than one',
    if: 'a step may go down by only one, as it may go up by only one',
    part1: (hill, show) => climb(hill, show, 'S', isLevelEnough),
    part2: (hill, show) => climb(hill, show, 'Sa', isLevelEnough),
  },
  {
    name: 'a summit above z',
    if: 'E counts as one higher than z, so that it cannot be reached from a y',
    part1: (hill, show) => climb(hill, show, 'S', needsZ),
    part2: (hill, show) => climb(hill, show, 'Sa', needsZ),
  },
]);
