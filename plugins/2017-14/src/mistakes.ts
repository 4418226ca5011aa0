import { mistakes } from '@adventkit/core';
import Working, { bitsOf, regionsOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'rows slide left',
    if: 'a hash loses its leading zeros when it is written in binary, so that its row slides to the left',
    failsExamples: [1],
    part2: (hashes) => regionsOf(hashes.map((hex) => bitsOf(hex).replace(/^(0*)(.*)/, '$2$1'))).length,
  },
]);
