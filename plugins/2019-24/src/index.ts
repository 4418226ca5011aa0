// Planet of Discord: https://adventofcode.com/2019/day/24
// A level is 25 bits, which are also its biodiversity rating. All its tiles count their neighbours at once, in
// three masks: those with at least one, at least two and at least three.
//
//    0  1  2  3  4     These are the tiles' bits. A shift by 5 moves every bug a row, and a shift by 1 moves it a
//    5  6  7  8  9     column, once the edge that would wrap round is masked off. Each shifted level marks the
//   10 11 12 13 14     tiles that have a bug on that side. Such a tile joins `three` if it is in `two` already,
//   15 16 17 18 19     joins `two` if it is in `one`, and joins `one` in any case.
//   20 21 22 23 24
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { Grid } from '@adventkit/lib/grid';
import { bitCount } from '@adventkit/lib/numbers';
import { findCycle } from '@adventkit/lib/search';

export { generate } from './generate.js';

const params = { minutes: 200 };
type Params = typeof params;

const SIDE = 5;
const ALL = 2 ** (SIDE * SIDE) - 1;
const CENTRE = 1 << 12;
const TOP = 0b11111;
const LEFT = 0b00001_00001_00001_00001_00001;
const [BOTTOM, RIGHT] = [TOP << 20, LEFT << 4];
/** A tile beside the centre touches this edge of the level within. */
const SEAMS = [
  { tile: CENTRE >> SIDE, edge: TOP },
  { tile: CENTRE << SIDE, edge: BOTTOM },
  { tile: CENTRE >> 1, edge: LEFT },
  { tile: CENTRE << 1, edge: RIGHT },
];

export default class PlanetOfDiscord extends Solution<number, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): number {
    const area = Grid.read(input, '.#?');
    if (area.width !== SIDE || area.height !== SIDE) {
      input.fail(`expected ${SIDE} by ${SIDE} tiles, found ${area.width} by ${area.height}`);
    }
    return sum(area.findAll('#'), ({ x, y }) => 1 << (SIDE * y + x));
  }

  part1(bugs: number): number {
    const { states, first } = findCycle(bugs, (level) => evolve(level, 0, 0));
    return states[first]!;
  }

  part2(bugs: number, { minutes }: Params): number {
    let levels = [bugs & ~CENTRE];
    for (let minute = 0; minute < minutes; minute++) {
      if (levels[0] !== 0) levels.unshift(0);
      if (levels.at(-1) !== 0) levels.push(0);
      levels = levels.map(
        (level, depth, all) => evolve(level, depth > 0 ? all[depth - 1]! : 0, all[depth + 1] ?? 0) & ~CENTRE,
      );
    }
    return sum(levels, (level) => bitCount(level));
  }
}

function evolve(level: number, outer: number, inner: number): number {
  let [one, two, three] = [0, 0, 0];
  const meet = (tiles: number): void => {
    three |= two & tiles;
    two |= one & tiles;
    one |= tiles;
  };
  meet(level << SIDE);
  meet(level >> SIDE);
  meet((level & ~RIGHT) << 1);
  meet((level & ~LEFT) >> 1);
  for (const { tile, edge } of SEAMS) {
    if ((outer & tile) !== 0) meet(edge);
    for (let bugs = inner & edge; bugs !== 0; bugs &= bugs - 1) meet(tile);
  }
  return one & ~three & ~(two & level) & ALL;
}
