import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the highest value only at the end',
    if: 'the highest value is looked for only once the last instruction has run',
    failsExamples: [1],
    part2: (registers) => new Day().part1(registers),
  },
  {
    name: 'or equal is lost',
    if: 'only the first character of <= and >= is read',
    failsExamples: [1],
    edit: (text) => text.replace(/([<>])=/g, '$1'),
  },
]);
