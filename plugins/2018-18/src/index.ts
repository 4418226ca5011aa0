// Settlers of The North Pole: https://adventofcode.com/2018/day/18
// The area soon falls into a cycle, which is found by comparing whole areas, since values repeat by chance. Trees and
// lumberyards are counted for eight acres at once, in the digits of one number.
//
// Each hexadecimal digit is an acre. No count passes 9, so none carries into the next, and one addition does eight:
//
//   trees above       0 1 1 0 0 1 0 0
//   trees level       0 1 0 0 1 1 0 0
//   trees below       0 1 1 0 0 0 0 0
//   their sum         0 3 2 0 1 2 0 0   the trees in each column of three
//   with both sides   3 5 5 3 3 3 2 0   that sum, plus itself shifted a digit each way: the trees in each square of nine
import { refuse, Solution, type Input } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { areaOf, cycleOf, nextMinute, resourceValue, type Area } from './forest.js';

export { generate } from './generate.js';

const MINUTES = 1_000_000_000;
/** The most acres to remember in the search for a cycle. A real area needs about a hundredth of this. */
const MOST_ACRES = 200_000_000;

export default class SettlersOfTheNorthPole extends Solution<Area> {
  static parseOnce = true;

  parse(input: Input): Area {
    return areaOf(FlatGrid.read(input, '.|#'));
  }

  part1(area: Area): number {
    return resourceValue(range(10).reduce(nextMinute, area));
  }

  part2(area: Area): number {
    const limit = Math.ceil(MOST_ACRES / (8 * area.acres.length));
    const { first, length, states } =
      cycleOf(area, limit) ?? refuse(`the area does not repeat within ${limit} minutes`);
    return resourceValue(states[first + ((MINUTES - first) % length)]!);
  }
}
