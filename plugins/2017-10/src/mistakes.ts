import { mistakes } from '@adventkit/core';
import Working, { denseHash } from './explain.js';

export default mistakes(Working, [
  {
    name: 'one hexadecimal digit',
    if: 'a number below 16 is written with one hexadecimal digit, and no 0 before it',
    failsExamples: [2],
    part2: (line, show) => denseHash(line.text, show, 1),
  },
  {
    name: 'the line break is hashed',
    if: 'the line break at the end of the file is taken for one more length',
    failsExamples: [2, 3],
    part2: (line, show) => denseHash(`${line.text}\n`, show),
  },
]);
