// Cryostasis: https://adventofcode.com/2019/day/25
// The game is played on copies of the machine, so no move is ever fatal and no item needs to be known by name. The
// droid maps the ship, gathers what is safe to carry, and tries loads on the pressure-sensitive floor. A load that
// is too heavy rules out all that hold it, and one that is too light rules out all that it holds.
import { Solution, type Input } from '@adventkit/core';
import { range, sortBy } from '@adventkit/lib/collections';
import { Machine } from '@adventkit/lib/intcode';
import { bitCount } from '@adventkit/lib/numbers';
import { explore, say, wayBetween, type Ship } from './ship.js';

/** A cut would move the program's addresses. */
export const allowsCut = false;

/** Real ships have eight safe items, and each one more doubles the loads. */
const MOST_ITEMS = 16;

export default class Cryostasis extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 5e7 });
  }

  part1(game: Machine): string {
    const droid = game.copy();
    const ship = explore(droid);
    if (ship.items.length > MOST_ITEMS) droid.fail(`${ship.items.length} items make too many loads to try`);
    // In this order the items down one corridor come together.
    let at: string[] = [];
    for (const { name, path } of sortBy(ship.items, ({ path }) => path.join())) {
      for (const command of [...wayBetween(at, path), `take ${name}`]) say(droid, command);
      at = path;
    }
    for (const door of wayBetween(at, ship.toCheckpoint)) say(droid, door);
    return passFloor(droid, ship) ?? droid.fail('no load of safe items has the weight that the floor wants');
  }
}

/** A load has a bit for each item. Those of half the items go first, since they rule out the most. */
function passFloor(droid: Machine, { items, toFloor }: Ship): string | undefined {
  let held = 2 ** items.length - 1;
  let loads = sortBy(range(held + 1), (load) => Math.abs(2 * bitCount(load) - items.length));
  while (loads.length > 0) {
    const load = loads[0]!;
    items.forEach(({ name }, bit) => {
      if ((held ^ load) & (1 << bit)) say(droid, `${load & (1 << bit) ? 'take' : 'drop'} ${name}`);
    });
    held = load;
    const reply = say(droid, toFloor);
    if (droid.isHalted)
      return /typing (\d+)/.exec(reply)?.[1] ?? droid.fail('the game ends without a password');
    // The voice says how other droids compare with this one.
    const isTooLight = reply.includes('heavier');
    if (!isTooLight && !reply.includes('lighter')) droid.fail('expected the floor to weigh the droid');
    loads = loads.filter((other) => (isTooLight ? other & ~load : load & ~other) !== 0);
  }
  return undefined;
}
