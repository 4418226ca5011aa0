import { mistakes } from '@adventkit/core';
import Working, { isSameType, react, shortest } from './explain.js';

export default mistakes(Working, [
  {
    name: 'two alike react too',
    if: 'two units of one type react even when they have the same polarity, as in aa',
    part1: (polymer, show) => react(polymer, show, isSameType).length,
    part2: (polymer, show) => shortest(polymer, show, isSameType),
  },
]);
