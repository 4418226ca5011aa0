import { mistakes } from '@adventkit/core';
import { count, max, sum } from '@adventkit/lib';
import Working, { byColumns } from './explain.js';

const isFlatOrBetter = (sides: number[]): boolean => sum(sides) >= 2 * max(sides);
const beatsLast = ([a, b, c]: number[]): boolean => a! + b! > c!;

export default mistakes(Working, [
  {
    name: 'flat triangles',
    if: 'two sides may add up to exactly the third',
    part1: (rows) => count(rows, isFlatOrBetter),
    part2: (rows) => count(byColumns(rows), isFlatOrBetter),
  },
  {
    name: 'the last side is longest',
    if: 'only the first two sides are held against the third, whichever is longest',
    part1: (rows) => count(rows, beatsLast),
    part2: (rows) => count(byColumns(rows), beatsLast),
  },
  {
    name: 'sides sorted as text',
    if: 'the sides are sorted as text to find the longest, so that 100 comes before 99',
    failsExamples: [1],
    part1: (rows) => count(rows, (sides) => beatsLast(sides.toSorted())),
    part2: (rows) => count(byColumns(rows), (sides) => beatsLast(sides.toSorted())),
  },
]);
