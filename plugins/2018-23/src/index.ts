// Experimental Emergency Teleportation: https://adventofcode.com/2018/day/23
// Along the four diagonal axes, such as x + y - z, a bot's range is a box. Space is cut among the ends of those boxes,
// always going on with the piece that meets the most. A piece that lies wholly inside all that it meets, and holds a
// whole point, has an exact count that no other piece can beat. Every piece that could tie with it is searched too.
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
