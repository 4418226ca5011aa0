import { mistakes } from '@adventkit/core';
import Working, { heightAfter } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a cycle too soon',
    if: 'the tower is taken to repeat the first time that a rock and a jet come together again, whatever its top is like',
    part2: (jets, show) => heightAfter(jets, show, 1_000_000_000_000, () => ''),
  },
]);
