import { mistakes } from '@adventkit/core';
import Working, { paper, ribbon } from './explain.js';

const firstTwo = (sides: number[]): number[] => sides.slice(0, 2);
const firstAsText = (sides: number[]): number[] => firstTwo(sides.toSorted());

export default mistakes(Working, [
  {
    name: 'sides sorted as text',
    if: 'the sides are sorted as text, so that 10 comes before 9',
    part1: (boxes, show) => paper(boxes, show, firstAsText),
    part2: (boxes, show) => ribbon(boxes, show, firstAsText),
  },
  {
    name: 'sides not sorted',
    if: 'the first two sides are taken for the shortest, as they are in the examples',
    part1: (boxes, show) => paper(boxes, show, firstTwo),
    part2: (boxes, show) => ribbon(boxes, show, firstTwo),
  },
]);
