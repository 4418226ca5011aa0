// Blizzard Basin: https://adventofcode.com/2022/day/24
// Keep every tile where the expedition could be, as bits, and advance them all a minute at a time. Blizzards of one
// direction move as one picture, so a minute's are the first ones, shifted. Waiting at a door is always safe, so the
// earliest arrival is best for each of part 2's trips. Real inputs have no blizzard that would blow out of a door.
//
// Each direction's blizzards are stored twice over, so a later minute is a window on them and nothing has to wrap.
// For one row of five tiles, with those that blow left:
//
//   stored      . < . . < . < . . <
//   minute 0   [. < . . <]
//   minute 2       [. . < . <]          The window starts at minute % width. For `>` it moves the other way.
//
// Up and down do the same with whole rows. One minute of the expedition is then a few operations on each row:
//
//   could be here        0 0 1 0 0
//   after a move         0 1 1 1 0      the row, its shifts to either side, and the rows above and below
//   blizzards            0 0 1 0 1      the four windows, joined by OR
//   could be here next   0 1 0 1 0
//
// A row takes one word for each 32 tiles. Its spare bits count as blizzards, so no shift leaks into the next row.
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
