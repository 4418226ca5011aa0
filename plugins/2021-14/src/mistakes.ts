import { mistakes } from '@adventkit/core';
import Working, { pairsOf, spread } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a repeated pair counts once',
    if: 'a pair that is in the template several times starts with a count of 1',
    failsExamples: [1],
    part1: (manual, show) => spread(manual, 10, show, [...new Set(pairsOf(manual.template))]),
    part2: (manual, show) => spread(manual, 40, show, [...new Set(pairsOf(manual.template))]),
  },
]);
