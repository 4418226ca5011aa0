import { mistakes } from '@adventkit/core';
import Working, { totalDistance } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a million more',
    if: 'an empty row or column gets a million more beside it, where it should become a million',
    failsExamples: [1, 2, 3],
    part2: (image, show, { old }) => totalDistance(image, show, old + 1),
  },
]);
