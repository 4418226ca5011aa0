import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'scissors beat rock',
    if: 'the shape with the higher score always wins, so that scissors beat rock',
    part1: (rounds) =>
      sum(rounds, ({ theirs, advice: mine }) => mine + 1 + 3 * (Math.sign(mine - theirs) + 1)),
  },
  {
    name: 'a negative remainder',
    if: 'the shape that loses to rock is taken as (0 - 1) % 3, which is -1 in your language, and so scores nothing',
    part2: (rounds) => sum(rounds, ({ theirs, advice }) => ((theirs + advice - 1) % 3) + 1 + 3 * advice),
  },
]);
