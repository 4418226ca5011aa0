import { mistakes } from '@adventkit/core';
import { count, sum } from '@adventkit/lib';
import Working, { falling, fallsOf, settle } from './explain.js';

export default mistakes(Working, [
  {
    name: 'bricks fall in the order of the list',
    if: 'the bricks are dropped in the order of the list, which only the example has sorted by height',
    part1: (bricks, show) => count(fallsOf(settle(bricks, false), show), (falls) => falls === 0),
    part2: (bricks, show) => sum(fallsOf(settle(bricks, false), show)),
  },
  {
    name: 'one lost support is enough',
    if: 'once a chain reaction starts, a brick falls if any brick under it does, even though another still holds it',
    part2(bricks) {
      const pile = settle(bricks);
      return sum(pile, (taken) => {
        const gone = new Set(falling(pile, taken.line));
        for (const { line, supports } of pile) if (supports.some((other) => gone.has(other))) gone.add(line);
        return gone.size;
      });
    },
  },
]);
