import { mistakes } from '@adventkit/core';
import { memo, sortBy, sum } from '@adventkit/lib';
import Day from './index.js';
import { isBig } from './paths.js';

export default mistakes(Day, [
  {
    name: 'the start may be visited again',
    if: 'the one small cave that is visited twice may be start itself',
    failsExamples: [1],
    part2(caves) {
      const walk = memo((cave: string, seen: string[], mayReturn: boolean): number => {
        if (cave === 'end') return 1;
        const isAgain = seen.includes(cave);
        if (isAgain && !mayReturn) return 0;
        const small = isBig(cave) || isAgain ? seen : sortBy([...seen, cave]);
        return sum(caves.neighboursOf(cave), (to) => walk(to, small, mayReturn && !isAgain));
      });
      return walk('start', [], true);
    },
  },
]);
