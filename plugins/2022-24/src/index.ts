// Blizzard Basin: https://adventofcode.com/2022/day/24
// Keep every tile where the expedition could be, as bits, and advance them all a minute at a time. Blizzards of one
// direction move as one picture, so a minute's are the first ones, shifted. Waiting at a door is always safe, so the
// earliest arrival is best for each of part 2's trips. Real inputs have no blizzard that would blow out of a door.
import { refuse, Solution, type Input } from '@adventkit/core';
import { Valley } from './valley.js';

export { generate } from './generate.js';

/** Both parts start with the same trip. */
interface Basin {
  readonly valley: Valley;
  readonly arrival: number;
}

export default class BlizzardBasin extends Solution<Basin> {
  static parseOnce = true;

  parse(input: Input): Basin {
    const valley = new Valley(input);
    return { valley, arrival: cross(valley, 0, 'down') };
  }

  part1({ arrival }: Basin): number {
    return arrival;
  }

  part2({ valley, arrival }: Basin): number {
    return cross(valley, cross(valley, arrival, 'up'), 'down');
  }
}

function cross(valley: Valley, start: number, way: 'up' | 'down'): number {
  return valley.arrival(start, way) ?? refuse(`the blizzards never leave a way ${way} the valley`);
}
