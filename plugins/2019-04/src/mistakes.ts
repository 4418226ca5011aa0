import { mistakes } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Working, { countPasswords } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a longer run spoils it',
    if: 'a password with three equal digits is refused, even when it also has a pair of its own',
    failsExamples: [1],
    part2: (ends, show) => countPasswords(ends, show, (runs) => max(runs) === 2),
  },
  {
    name: 'four digits are two pairs',
    if: 'a run of four or six equal digits counts as pairs',
    failsExamples: [1],
    part2: (ends, show) => countPasswords(ends, show, (runs) => runs.some((run) => run % 2 === 0)),
  },
]);
