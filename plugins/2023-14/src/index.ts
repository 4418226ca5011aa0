// Parabolic Reflector Dish: https://adventofcode.com/2023/day/14
// Cubes cut the rows and columns into lanes, and a tilt stacks each rock at the end of its lane, in any order. The fill
// of each lane fixes the whole dish, so once the fills repeat, the spins that are left can be skipped by a remainder.
//
//   .O.O#..O     has two lanes, which hold 2 rocks and 1. Tilted west, each rock takes the first free place
//   OO..#O..     of its lane.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { Dish, NORTH } from './dish.js';

export { generate } from './generate.js';

const SPINS = 1_000_000_000;

export default class ParabolicReflectorDish extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, '.#O', { border: '#' });
  }

  part1(platform: FlatGrid): number {
    const dish = new Dish(platform);
    dish.tilt(NORTH);
    return dish.load();
  }

  part2(platform: FlatGrid): number {
    const { loads, first } = new Dish(platform).spinUntilRepeat(SPINS);
    return loads[first + ((SPINS - 1 - first) % (loads.length - first))]!;
  }
}
