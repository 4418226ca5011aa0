// Secret Entrance: https://adventofcode.com/2025/day/1
// Each whole revolution passes 0 once, and the clicks left over pass it if they reach that far. A turn to the left is
// a turn to the right in a mirror, so a dial that starts on 0 has a whole revolution to go either way.
import { add, natural, oneOf, Solution, type Input, type Integer } from '@adventkit/core';

export { generate } from './generate.js';

const MARKS = 100;
const START = 50;

/** How often the dial stops on 0, and how often it points there at all. */
interface Zeros {
  stops: number;
  clicks: Integer;
}

export default class SecretEntrance extends Solution<Zeros> {
  static parseOnce = true;

  parse(input: Input): Zeros {
    const zeros: Zeros = { stops: 0, clicks: 0 };
    let dial = START;
    for (const [way, clicks] of input.each`${oneOf('L', 'R')}${natural}`) {
      const isLeft = way === 'L';
      const spare = clicks % MARKS;
      const toZero = isLeft && dial > 0 ? dial : MARKS - dial;
      dial = (dial + (isLeft ? MARKS - spare : spare)) % MARKS;
      zeros.stops += Number(dial === 0);
      zeros.clicks = add(zeros.clicks, (clicks - spare) / MARKS + Number(spare >= toZero));
    }
    return zeros;
  }

  part1({ stops }: Zeros): number {
    return stops;
  }

  part2({ clicks }: Zeros): Integer {
    return clicks;
  }
}
