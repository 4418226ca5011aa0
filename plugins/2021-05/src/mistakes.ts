import { mistakes } from '@adventkit/core';
import { point, PointSet, type Point } from '@adventkit/lib';
import Working, { overlaps, pointsOf } from './explain.js';
import { isStraight, type Vent } from './index.js';

const shortened: typeof pointsOf = (vent) => pointsOf(vent).slice(0, -1);

const sorted = ([from, to]: Vent): Vent => [
  point(Math.min(from.x, to.x), Math.min(from.y, to.y)),
  point(Math.max(from.x, to.x), Math.max(from.y, to.y)),
];

function meetings(lines: Point[][]): number {
  return lines.flat().length - new PointSet(lines.flat()).size;
}

export default mistakes(Working, [
  {
    name: 'a line without its last point',
    if: 'each line stops one point short of its second end',
    failsExamples: [1],
    part1: ({ vents }, show) => overlaps(vents.filter(isStraight).map(shortened), show),
    part2: ({ vents }, show) => overlaps(vents.map(shortened), show),
  },
  {
    name: 'the ends are sorted on each axis',
    if: 'x and y each run from their lower value to their higher, so that every diagonal slopes the same way',
    failsExamples: [1],
    part2: ({ vents }, show) => overlaps(vents.map(sorted).map(pointsOf), show),
  },
  {
    name: 'a point counted again',
    if: 'a point is counted again for its third line, and for each one after that',
    failsExamples: [1],
    part1: ({ vents }) => meetings(vents.filter(isStraight).map(pointsOf)),
    part2: ({ vents }) => meetings(vents.map(pointsOf)),
  },
]);
