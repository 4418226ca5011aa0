import { mistakes } from '@adventkit/core';
import Working, { savedInMemory } from './explain.js';

export default mistakes(Working, [
  {
    name: 'any two after x',
    if: 'a backslash and an x take the next two characters with them, even where that backslash is itself escaped',
    part1: (lines, show) =>
      savedInMemory(lines, show, (inner) => inner.replace(/\\x../g, '?').replace(/\\["\\]/g, '?')),
  },
  {
    name: 'decimal digits only',
    if: 'a \\x escape is seen only if both its digits are 0 to 9',
    part1: (lines, show) => savedInMemory(lines, show, (inner) => inner.replace(/\\(x\d\d|["\\])/g, '?')),
  },
  {
    name: 'bytes for characters',
    if: 'the decoded string is measured in bytes of UTF-8, so that \\x80 and above count as two',
    part1: (lines, show) =>
      savedInMemory(lines, show, (inner) =>
        inner.replace(/\\(x..|.)/g, (escape) => (/x[89a-f]/.test(escape) ? '??' : '?')),
      ),
  },
]);
