// Toboggan Trajectory: https://adventofcode.com/2020/day/3
// The map repeats to the right, so a column is taken modulo its width.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { exactProduct } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { point, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

const TREE = code('#');
export const SLOPES = [point(1, 1), point(3, 1), point(5, 1), point(7, 1), point(1, 2)];

export default class TobogganTrajectory extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, '.#');
  }

  part1(map: FlatGrid): number {
    return countTrees(map, point(3, 1));
  }

  part2(map: FlatGrid): Integer {
    return exactProduct(SLOPES, (slope) => countTrees(map, slope));
  }
}

function countTrees(map: FlatGrid, slope: Point): number {
  let trees = 0;
  for (let x = 0, y = 0; y < map.height; x = (x + slope.x) % map.width, y += slope.y) {
    if (map.cells[map.indexOf(x, y)] === TREE) trees++;
  }
  return trees;
}
