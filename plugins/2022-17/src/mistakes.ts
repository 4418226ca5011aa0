import { mistakes } from '@adventkit/core';
import { times } from '@adventkit/lib';
import Working, { heightAfter, towers } from './explain.js';

export default mistakes(Working, [
  {
    name: 'the last rock is the top',
    if: 'the height is set to the top of each rock that lands, even one that has fallen below the summit',
    failsExamples: [1],
    part1(jets) {
      const tower = towers(jets, (_, topOfRock) => topOfRock);
      return times(2022, () => tower.next().value.height).at(-1)!;
    },
  },
  {
    name: 'a cycle too soon',
    if: 'the tower is taken to repeat the first time that a rock and a jet come together again, whatever its top is like',
    part2: (jets, show) => heightAfter(jets, show, 1_000_000_000_000, () => ''),
  },
]);
