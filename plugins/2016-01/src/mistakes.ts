import { mistakes } from '@adventkit/core';
import { findRepeat, manhattan, type Point } from '@adventkit/lib';
import Working, { walk } from './explain.js';
import Day from './index.js';

const firstRepeat = (places: Point[]): Point => places[findRepeat(places)]!;
const eastAndNorth = ({ x, y }: Point): number => Math.abs(x - y);

export default [
  ...mistakes(Working, [
    {
      name: 'only the corners are visited',
      if: 'only the place where an instruction ends counts as visited, and not those on the way',
      failsExamples: [2],
      part2: (legs, show) => manhattan(firstRepeat(walk(legs, show).corners)),
    },
    {
      name: 'signs cancel',
      if: 'the blocks east and north are added with their signs, so that one takes from the other',
      part1: (legs, show) => eastAndNorth(walk(legs, show).path.at(-1)!),
      part2: (legs, show) => eastAndNorth(firstRepeat(walk(legs, show).path)),
    },
  ]),
  ...mistakes(Day, [
    {
      name: 'one digit of blocks',
      if: 'only the first digit after L or R is read',
      edit: (text) => text.replace(/(\d)\d+/g, '$1'),
    },
  ]),
];
