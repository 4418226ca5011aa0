import { mistakes } from '@adventkit/core';
import Working, { calibrate } from './explain.js';

export default mistakes(Working, [
  {
    name: 'one letter at a time',
    if: 'the medicine is read a letter at a time, so that an element such as Ca is never replaced',
    part1: (machine, show) =>
      calibrate(
        { ...machine, replacements: machine.replacements.filter(([from]) => from.length === 1) },
        show,
      ),
  },
  {
    name: 'one replacement for each element',
    if: 'the replacements are kept in a map by their element, so that only the last for each is left',
    failsExamples: [1, 2, 3],
    part1: (machine, show) =>
      calibrate({ ...machine, replacements: [...new Map(machine.replacements)] }, show),
  },
]);
