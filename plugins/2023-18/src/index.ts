// Lavaduct Lagoon: https://adventofcode.com/2023/day/18
// The shoelace formula gives the area within the trench's centre line, from its corners alone. By Pick's theorem, the
// cubes dug are that area, half of the trench's length, and one more. Both need a trench that keeps clear of itself,
// as real ones do.
import { add, chars, multiply, natural, oneOf, Solution, type Input, type Integer } from '@adventkit/core';
import { direction, DOWN, LEFT, RIGHT, UP, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

type Dig = [way: Point, metres: number];

interface Plan {
  readonly input: Input;
  readonly lines: [way: string, metres: number, colour: number][];
}

const CODED_WAYS = [RIGHT, DOWN, LEFT, UP];
const colour = chars('0123456789abcdef', 'a colour')
  .where((hex) => hex.length === 6 && hex[5]! <= '3', 'six hexadecimal digits that end in 0 to 3')
  .map((hex) => parseInt(hex, 16));

export default class LavaductLagoon extends Solution<Plan> {
  static parseOnce = true;

  parse(input: Input): Plan {
    return { input, lines: input.each`${oneOf('U', 'D', 'L', 'R')} ${natural} (#${colour})` };
  }

  part1({ input, lines }: Plan): Integer {
    return volume(
      lines.map(([way, metres]) => [direction(way), metres]),
      input,
    );
  }

  part2({ input, lines }: Plan): Integer {
    return volume(
      lines.map(([, , code]) => [CODED_WAYS[code & 3]!, code >> 4]),
      input,
    );
  }
}

/** This is `latticePoints`' total, but faster, since it needs no list of corners and no bigints at a real size. */
function volume(digs: Dig[], input: Input): Integer {
  let x: Integer = 0;
  let y: Integer = 0;
  let area: Integer = 0;
  // A closed trench goes as far right and down as it goes left and up.
  let halfLength: Integer = 0;
  for (const [way, metres] of digs) {
    if (way.x !== 0) x = add(x, way.x * metres);
    else {
      y = add(y, way.y * metres);
      area = add(area, multiply(x, way.y * metres));
    }
    if (way.x + way.y > 0) halfLength = add(halfLength, metres);
  }
  if (Number(x) !== 0 || Number(y) !== 0) {
    input.record(-1).fail('the trench does not end where it began. Was the input cut short?');
  }
  return add(add(area < 0 ? -area : area, halfLength), 1);
}
