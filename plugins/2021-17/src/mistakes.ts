import { mistakes } from '@adventkit/core';
import { count, sum } from '@adventkit/lib';
import Working, { goodShots } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a shot counted at each step',
    if: 'a shot is counted once for each step that it spends in the target',
    failsExamples: [1],
    part2: (target, show) => sum(goodShots(target, show), ({ hits }) => hits.length),
  },
  {
    name: 'no downward shots',
    if: 'no negative y velocity is tried',
    failsExamples: [1],
    part2: (target, show) => count(goodShots(target, show), ({ velocity }) => velocity.y >= 0),
  },
]);
