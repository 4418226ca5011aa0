import { mistakes } from '@adventkit/core';
import { range, sum } from '@adventkit/lib';
import Day, { middle } from './index.js';

export default mistakes(Day, [
  {
    name: 'one pass of swaps',
    if: 'neighbours that break a rule are swapped in just one pass, though the update can still be out of order after it',
    failsExamples: [1],
    part2: ({ rules, updates }) =>
      sum(updates, ({ pages, isInOrder }) => {
        for (const at of range(1, pages.length)) {
          if (rules.has(pages[at]!, pages[at - 1]!)) pages.splice(at - 1, 2, pages[at]!, pages[at - 1]!);
        }
        return isInOrder ? 0 : middle(pages);
      }),
  },
]);
