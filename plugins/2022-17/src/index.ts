// Pyroclastic Flow: https://adventofcode.com/2022/day/17
// A row is a byte and a rock four, so a collision is one AND. The cycle is proved, not guessed from a fixed depth:
// suppose that the next rock and jet are as at some earlier mark, and so are the top rows, as far down as any rock has
// looked since. Nothing else had a say in what followed the mark, so it follows again, for ever.
// That needs rocks to fall only so far, as they do in real inputs. Part 2 refuses jets that leave an ever deeper shaft.
//
//   |....#..|   0x04     This rock is 0x04_04_1c, with its lowest row in the lowest byte.
//   |....#..|   0x04     A jet to the left is << 1, and one to the right is >> 1.
//   |..###..|   0x1c
import { add, chars, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { Chamber, findRepeat } from './chamber.js';

export { generate } from './generate.js';

export default class PyroclasticFlow extends Solution<string> {
  static parseOnce = true;

  parse(input: Input): string {
    const [jets] = input.read`${chars('<>')}`;
    return jets;
  }

  part1(jets: string): number {
    const chamber = new Chamber(jets);
    for (let rocks = 0; rocks < 2022; rocks++) chamber.drop();
    return chamber.height;
  }

  part2(jets: string): Integer {
    const { first, heights } =
      findRepeat(jets) ??
      refuse('these jets build no tower that repeats from the top. Was the input cut short?');
    const length = heights.length - 1 - first;
    const left = 1_000_000_000_000 - first;
    const growth = heights.at(-1)! - heights[first]!;
    return add(heights[first + (left % length)]!, multiply(Math.floor(left / length), growth));
  }
}
