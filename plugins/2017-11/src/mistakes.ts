import { mistakes } from '@adventkit/core';
import { max, type Point } from '@adventkit/lib';
import Working, { distances } from './explain.js';

const longerAxis = ({ x, y }: Point): number => Math.max(Math.abs(x), Math.abs(x + y) / 2);

export default mistakes(Working, [
  {
    name: 'two axes of three',
    if: 'the distance is the larger of two axial coordinates, as if a step could also go along the missing diagonal',
    part1: (path, show) => distances(path, show, longerAxis).at(-1)!,
    part2: (path, show) => max(distances(path, show, longerAxis)),
  },
]);
