import { mistakes } from '@adventkit/core';
import { exactProduct, mod } from '@adventkit/lib';
import { quadrants } from './explain.js';
import Day, { placesAfter } from './index.js';

/** The room of a real input. */
const [WIDTH, HEIGHT] = [101, 103];

export default mistakes(Day, [
  {
    name: 'the middle is counted from 1',
    if: 'the middle column and row are each one too far on, as if the tiles were counted from 1',
    failsExamples: [1, 2],
    part1: (robots, _show, { width, height }) =>
      exactProduct(quadrants(placesAfter(100, robots), { width: width + 2, height: height + 2 })),
  },
  {
    name: 'the seconds of part 1 are lost',
    if: 'the search for the picture goes on from where part 1 left the robots, and counts from 0 again',
    failsExamples: [1],
    part: 2,
    edit: (text) =>
      text.replace(
        /p=(\d+),(\d+) (v=(-?\d+),(-?\d+))/g,
        (_, x, y, velocity: string, vx, vy) =>
          `p=${mod(Number(x) + 100 * Number(vx), WIDTH)},${mod(Number(y) + 100 * Number(vy), HEIGHT)} ${velocity}`,
      ),
  },
]);
