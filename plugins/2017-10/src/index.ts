// Knot Hash: https://adventofcode.com/2017/day/10
// The parts read one line in two ways: as numbers, and as characters. The knots are tied by the library, since day 14
// needs them too.
import { between, list, rest, Solution, type Input } from '@adventkit/core';
import { knotHash, tieKnots } from '@adventkit/lib/knot';

export { generate } from './generate.js';

const params = { marks: 256 };
type Params = typeof params;

export default class KnotHash extends Solution<Input, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Input {
    const [line] = input.read`${rest.where(({ text }) => /^[ -~]+$/.test(text), 'a line of ASCII')}`;
    return line;
  }

  part1(line: Input, { marks }: Params): number {
    const ring = tieKnots(line.read`${list(between(0, marks), ',')}`[0], marks);
    return ring[0]! * ring[1 % marks]!;
  }

  part2(line: Input): string {
    return Array.from(knotHash(line.text), (byte) => byte.toString(16).padStart(2, '0')).join('');
  }
}
