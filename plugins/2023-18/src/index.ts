// Lavaduct Lagoon: https://adventofcode.com/2023/day/18
// The shoelace formula gives the area within the trench's centre line, from its corners alone. By Pick's theorem, the
// cubes dug are that area, half of the trench's length, and one more. Both need a trench that keeps clear of itself,
// as real ones do, so any other is refused.
//
//   ####
//   #..#     The centre line is 3 by 2, with an area of 6 and a length of 10. The cubes dug are 6 + 10 / 2 + 1 = 12.
//   ####
import {
  add,
  chars,
  multiply,
  natural,
  oneOf,
  refuse,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';
import { direction, DOWN, LEFT, RIGHT, UP, type Point } from '@adventkit/lib/points';
import { findTouch, reach } from './touch.js';

export { generate } from './generate.js';

type Dig = [way: Point, metres: number];

type Plan = [way: string, metres: number, colour: number][];

const CODED_WAYS = [RIGHT, DOWN, LEFT, UP];
const colour = chars('0123456789abcdef', 'a colour')
  .where((hex) => hex.length === 6 && hex[5]! <= '3', 'six hexadecimal digits that end in 0 to 3')
  .map((hex) => parseInt(hex, 16));

export default class LavaductLagoon extends Solution<Plan> {
  static parseOnce = true;

  parse(input: Input): Plan {
    return input.each`${oneOf('U', 'D', 'L', 'R')} ${natural} (#${colour})`;
  }

  part1(lines: Plan): Integer {
    return volume(lines.map(([way, metres]) => [direction(way), metres]));
  }

  part2(lines: Plan): Integer {
    return volume(lines.map(([, , code]) => [CODED_WAYS[code & 3]!, code >> 4]));
  }
}

/** This is `latticePoints`' total, but faster, since it makes no points and, at a real size, no bigints. */
function volume(digs: Dig[]): Integer {
  const [xs, ys] = [new Float64Array(digs.length + 1), new Float64Array(digs.length + 1)];
  const farthest = reach(digs.length);
  let area: Integer = 0;
  // A closed trench goes as far right and down as it goes left and up.
  let halfLength: Integer = 0;
  digs.forEach(([way, metres], line) => {
    const x = (xs[line + 1] = xs[line]! + way.x * metres);
    const y = (ys[line + 1] = ys[line]! + way.y * metres);
    if (metres === 0) refuse('this line digs nothing', { record: line });
    if (Math.abs(x) + Math.abs(y) > farthest)
      refuse('the trench goes too far to be checked', { record: line });
    area = add(area, multiply(x, way.y * metres));
    if (way.x + way.y > 0) halfLength = add(halfLength, metres);
  });
  if (xs.at(-1) !== 0 || ys.at(-1) !== 0) {
    refuse('the trench does not end where it began. Was the input cut short?', { record: -1 });
  }
  const touch = findTouch(xs, ys);
  if (touch !== undefined) refuse('the trench runs into itself here', { record: touch });
  return add(add(area < 0 ? -area : area, halfLength), 1);
}
