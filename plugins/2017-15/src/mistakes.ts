import { mistakes, Pool } from '@adventkit/core';
import Day, { valueAfter } from './index.js';

export default mistakes(Day, [
  {
    name: 'no fresh start',
    if: 'the generators go on from where part 1 left them',
    part2([a, b], _, params) {
      const used = (generator: typeof a): typeof a => ({
        ...generator,
        start: valueAfter(generator, params.pairs),
      });
      return new Day(new Pool()).part2([used(a), used(b)], params);
    },
  },
]);
