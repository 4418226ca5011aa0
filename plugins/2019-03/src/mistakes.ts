import { mistakes } from '@adventkit/core';
import { Counter, manhattan, min } from '@adventkit/lib';
import Working, { pathOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a wire crosses itself',
    if: 'a point that one wire passes twice counts as an intersection',
    failsExamples: [2],
    part1(wires) {
      const visits = new Counter(wires.flatMap((moves) => pathOf(moves)));
      return min(visits, ([at, passes]) => (passes > 1 && manhattan(at) > 0 ? manhattan(at) : Infinity));
    },
  },
]);
