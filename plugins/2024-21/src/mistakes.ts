import { mistakes } from '@adventkit/core';
import Working, { complexity, routes } from './explain.js';

const overTheGap: typeof routes = (keypad, at, key) =>
  routes(
    keypad.map((mark) => mark.trim()),
    at,
    key,
  );

export default mistakes(Working, [
  {
    name: 'over the gap',
    if: "an arm may pass over a keypad's gap",
    failsExamples: [1],
    part1: (codes, show) => complexity(codes, show, 2, overTheGap),
    part2: (codes, show) => complexity(codes, show, 25, overTheGap),
  },
  {
    name: 'one robot too few',
    if: 'your own keypad is counted as one of the 25 that robots use',
    failsExamples: [1],
    part2: (codes, show) => complexity(codes, show, 24),
  },
]);
