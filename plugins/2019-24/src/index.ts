// Planet of Discord: https://adventofcode.com/2019/day/24
// A level is 25 bits, which are also its biodiversity rating. All its tiles count their neighbours at once, in
// three masks: those with at least one, at least two and at least three.
//
//    0  1  2  3  4     These are the tiles' bits. A shift by 5 moves every bug a row, and a shift by 1 moves it a
//    5  6  7  8  9     column, once the edge that would wrap round is masked off. Each shifted level marks the
//   10 11 12 13 14     tiles that have a bug on that side, and the edge that it leaves empty is filled from the
//   15 16 17 18 19     level outside. A marked tile joins `three` if it is in `two` already, joins `two` if it is
//   20 21 22 23 24     in `one`, and joins `one` in any case.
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
/** The tiles beside the centre, each of which touches a whole edge of the level within. */
const [ABOVE, BELOW, BEFORE, AFTER] = [7, 17, 11, 13];
const SEAMS = [
  { tile: ABOVE, edge: TOP },
  { tile: BELOW, edge: BOTTOM },
  { tile: BEFORE, edge: LEFT },
  { tile: AFTER, edge: RIGHT },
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
    const levels = [bugs & ~CENTRE];
    for (let minute = 0; minute < minutes; minute++) {
      if (levels[0] !== 0) levels.unshift(0);
      if (levels.at(-1) !== 0) levels.push(0);
      for (let depth = 0, outer = 0; depth < levels.length; depth++) {
        const level = levels[depth]!;
        levels[depth] = evolve(level, outer, depth + 1 < levels.length ? levels[depth + 1]! : 0) & ~CENTRE;
        outer = level;
      }
    }
    return sum(levels, (level) => bitCount(level));
  }
}

function evolve(level: number, outer: number, inner: number): number {
  let [one, two, three] = [0, 0, 0];
  for (let seam = 0; seam < SEAMS.length; seam++) {
    const { tile, edge } = SEAMS[seam]!;
    const bugs = bitCount(inner & edge);
    one |= Number(bugs >= 1) << tile;
    two |= Number(bugs >= 2) << tile;
    three |= Number(bugs >= 3) << tile;
  }
  const sides = [
    (level << SIDE) | (((outer >> ABOVE) & 1) * TOP),
    (level >> SIDE) | (((outer >> BELOW) & 1) * BOTTOM),
    ((level & ~RIGHT) << 1) | (((outer >> BEFORE) & 1) * LEFT),
    ((level & ~LEFT) >> 1) | (((outer >> AFTER) & 1) * RIGHT),
  ];
  for (let side = 0; side < 4; side++) {
    three |= two & sides[side]!;
    two |= one & sides[side]!;
    one |= sides[side]!;
  }
  return one & ~three & ~(two & level) & ALL;
}
