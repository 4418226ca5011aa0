import { working } from '@adventkit/core';
import { count, Grid, type Point } from '@adventkit/lib';
import Day from './index.js';

function accessible(floor: Grid): Point[] {
  return floor
    .findAll('@')
    .filter((roll) => count(floor.surrounding(roll), (at) => floor.at(at) === '@') < 4);
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(floor, show) {
    const rolls = accessible(floor);
    show.map('The rolls that a forklift can reach', floor, { x: rolls });
    return rolls.length;
  },
  part2(floor, show) {
    let removed = 0;
    for (let round = 1, rolls = accessible(floor); rolls.length > 0; round++, rolls = accessible(floor)) {
      for (const roll of rolls) floor.set(roll, '.');
      removed += rolls.length;
      show.row({ round, removed: rolls.length, 'so far': removed });
    }
    show.map('What is left', floor);
    return removed;
  },
});
