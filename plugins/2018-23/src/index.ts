// Experimental Emergency Teleportation: https://adventofcode.com/2018/day/23
// Along the four diagonal axes, such as x + y - z, a bot's range is a box. Space is cut among the ends of those boxes,
// always going on with the piece that meets the most. A piece that lies wholly inside all that it meets, and holds a
// whole point, has an exact count that no other piece can beat. Every piece that could tie with it is searched too.
//
// In two dimensions, the range |x| + |y| <= 2 is a diamond. It is also all the points for which x + y and x - y both
// lie between -2 and 2, so on those axes it is a square, and two ranges are compared by their ends alone:
//
//   . . # . .        # . # . #
//   . # # # .        . # . # .     Only the places where x + y and x - y are both even or both odd stand for
//   # # # # #   ->   # . # . #     whole points. So two boxes can overlap and yet share no point, which is
//   . # # # .        . # . # .     why every piece is checked for one.
//   . . # . .        # . # . #
//
// Three dimensions need four axes, one for each pair of a range's eight faces. This is the search along one of them:
//
//   bot A     [-----------]
//   bot B           [-----------]
//   bot C                           [---]
//   pieces    [--------][-----------------]   The right half meets three bots, so it is cut first,
//                       [------][---------]   but each of its halves meets only two.
//             [----][--]                      A and B cover all of this last piece, so its count of 2 is exact.
//
// This is a best-first branch and bound: the number of ranges that a piece meets is a ceiling for each point in it.
import { between, refuse, Solution, type Input } from '@adventkit/core';
import { count, max } from '@adventkit/lib/collections';
import { bestDistance } from './search.js';
import { zoneOf, type Bot } from './space.js';

export { generate } from './generate.js';

/** Keeps every sum in the search exact. */
const LARGEST = 1e14;

export default class ExperimentalEmergencyTeleportation extends Solution<Bot[]> {
  static parseOnce = true;

  parse(input: Input): Bot[] {
    const place = between(-LARGEST, LARGEST);
    return input.each`pos=<${place},${place},${place}>, r=${between(0, LARGEST)}`;
  }

  part1(bots: Bot[]): number {
    const radius = max(bots, (bot) => bot[3]);
    const [inRange, rival] = new Set(
      bots.filter((bot) => bot[3] === radius).map((bot) => countInRange(bot, bots)),
    );
    return rival === undefined ? inRange! : refuse(`several nanobots share the largest radius, ${radius}`);
  }

  part2(bots: Bot[]): number {
    return bestDistance(bots.map(zoneOf));
  }
}

function countInRange([x, y, z, radius]: Bot, bots: Bot[]): number {
  return count(bots, (bot) => Math.abs(bot[0] - x) + Math.abs(bot[1] - y) + Math.abs(bot[2] - z) <= radius);
}
