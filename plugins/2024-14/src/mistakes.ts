import { mistakes } from '@adventkit/core';
import { mod } from '@adventkit/lib';
import Day from './index.js';

/** The room of a real input. */
const [WIDTH, HEIGHT] = [101, 103];

export default mistakes(Day, [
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
