import { mistakes } from '@adventkit/core';
import Working, { order } from './explain.js';

export default mistakes(Working, [
  {
    name: 'one first step',
    if: 'only one step is available at the start, though several need nothing before them',
    part1(needs, show) {
      const firsts = [...needs.keys()].filter((step) => needs.get(step)!.length === 0);
      for (const step of firsts.slice(1)) needs.delete(step);
      return order(needs, show);
    },
  },
]);
