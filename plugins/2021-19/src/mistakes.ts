import { mistakes } from '@adventkit/core';
import { manhattan3, max, pairs } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the beacons furthest apart',
    if: 'the distance is measured between beacons, and not between scanners',
    failsExamples: [1],
    part2: (scanners) => max(pairs(scanners.flatMap(({ beacons }) => beacons)), ([a, b]) => manhattan3(a, b)),
  },
]);
