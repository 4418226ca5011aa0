import { mistakes } from '@adventkit/core';
import { findCycle } from '@adventkit/lib';
import { nextMinute, resourceValue } from './forest.js';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'a repeated value',
    if: 'the cycle is taken to start when a resource value comes again, though the area itself is different',
    part2(area) {
      const { first, length, states } = findCycle(area, nextMinute, resourceValue);
      return resourceValue(states[first + ((1_000_000_000 - first) % length)]!);
    },
  },
]);
