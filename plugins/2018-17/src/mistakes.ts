import { mistakes } from '@adventkit/core';
import { bounds, count, Grid, type Point } from '@adventkit/lib';
import Working from './explain.js';

const waterIn = (ground: Grid): Point[] => ground.findAll((tile) => tile === '|' || tile === '~');

export default mistakes(Working, [
  {
    name: 'counted from the spring',
    if: 'the water between the spring and the highest clay is counted too',
    part1: (ground) => count(waterIn(ground), ({ y }) => y > 0),
  },
  {
    name: 'no water beside the clay',
    if: 'water that falls to the left or the right of all the clay is not counted',
    part1(ground) {
      const clay = bounds(ground.findAll('#'));
      return count(waterIn(ground), ({ x, y }) => y >= clay.min.y && x >= clay.min.x && x <= clay.max.x);
    },
  },
]);
