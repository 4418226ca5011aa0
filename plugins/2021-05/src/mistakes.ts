import { mistakes } from '@adventkit/core';
import { PointSet, type Point } from '@adventkit/lib';
import Working, { overlaps, pointsOf } from './explain.js';
import { isStraight } from './index.js';

const shortened: typeof pointsOf = (vent) => pointsOf(vent).slice(0, -1);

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
    name: 'a point counted again',
    if: 'a point is counted again for its third line, and for each one after that',
    failsExamples: [1],
    part1: ({ vents }) => meetings(vents.filter(isStraight).map(pointsOf)),
    part2: ({ vents }) => meetings(vents.map(pointsOf)),
  },
]);
