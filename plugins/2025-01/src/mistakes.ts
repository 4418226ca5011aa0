import { mistakes } from '@adventkit/core';
import { count, sum } from '@adventkit/lib';
import Working, { turn } from './explain.js';

export default mistakes(Working, [
  {
    name: 'leaving zero counts as passing it',
    if: 'a turn to the left that starts on 0 counts that 0 again',
    failsExamples: [1],
    part2: (rotations, show) =>
      sum(turn(rotations, show), ({ from, clicks, zeros }) => zeros + Number(from === 0 && clicks < 0)),
  },
  {
    name: 'one zero for each rotation',
    if: 'a rotation counts at most one 0, though one of over 100 clicks can pass it several times',
    part2: (rotations, show) => count(turn(rotations, show), ({ zeros }) => zeros > 0),
  },
  {
    name: 'laps counted by division',
    if: 'the zeros are the hundreds crossed, by a division that rounds down, which miscounts a left turn from or to 0',
    part2: (rotations, show) =>
      sum(turn(rotations, show), ({ from, clicks }) => Math.abs(Math.floor((from + clicks) / 100))),
  },
]);
