import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { run } from './explain.js';

export default mistakes(Working, [
  {
    name: 'each line starts enabled',
    if: "every line starts enabled, though a `don't()` lasts past the end of its line",
    part2: (memory, show) => sum(memory.split('\n'), (line) => run(line, show, true)),
  },
  {
    name: 'the last stretch stays on',
    if: "only what lies between a `don't()` and a `do()` is cut out, so that a last `don't()` disables nothing",
    part2: (memory, show) => run(memory.replace(/don't\(\).*?do\(\)/gs, ' '), show, false),
  },
  {
    name: 'a dot stops at a newline',
    if: "the text from `don't()` to `do()` is cut out with a pattern whose `.` does not match a newline",
    part2: (memory, show) => run(memory.replace(/don't\(\).*?(do\(\)|$)/g, ' '), show, false),
  },
]);
