import { mistakes } from '@adventkit/core';
import { count, OUTSIDE, type FlatGrid } from '@adventkit/lib';
import Day from './index.js';
import { countTraps, OBSTACLE, patrol } from './patrol.js';

/** Whether a guard loops with one more obstacle. A hasty one steps on after a turn without looking. */
function loops(
  { cells, steps }: FlatGrid,
  extra: number,
  at: number,
  facing: number,
  isHasty = false,
): boolean {
  const turns = new Set<number>();
  while (cells[at] !== OUTSIDE) {
    const isBlocked = at + steps[facing]! === extra || cells[at + steps[facing]!] === OBSTACLE;
    if (isBlocked && turns.size === turns.add(4 * at + facing).size) return true;
    if (isBlocked) facing = (facing + 1) % 4;
    if (!isBlocked || isHasty) at += steps[facing]!;
  }
  return false;
}

export default mistakes(Day, [
  {
    name: 'one turn is always enough',
    if: 'the guard steps on after a turn without looking again, though a second obstacle can be in her way',
    part2: ({ lab, route: { places } }) =>
      count(places.slice(1), (extra) => loops(lab, extra, places[0]!, 0, true)),
  },
  {
    name: 'obstacle on the guard',
    if: 'the new obstacle may stand on the position where the guard starts',
    part2({ lab, route }) {
      const start = route.places[0]!;
      const traps = countTraps(lab, route);
      lab.cells[start] = OBSTACLE;
      return traps + Number(patrol(lab, start) === undefined);
    },
  },
  {
    name: 'obstacle on the trodden path',
    if: 'an obstacle is put in front of the guard in mid-walk, even where she has passed before',
    part2({ lab, route }) {
      const { cells, steps } = lab;
      const traps = new Set<number>();
      for (let at = route.places[0]!, facing = 0; cells[at + steps[facing]!] !== OUTSIDE;) {
        const ahead = at + steps[facing]!;
        if (cells[ahead] === OBSTACLE) facing = (facing + 1) % 4;
        else {
          if (ahead !== route.places[0] && loops(lab, ahead, at, facing)) traps.add(ahead);
          at = ahead;
        }
      }
      return traps.size;
    },
  },
]);
