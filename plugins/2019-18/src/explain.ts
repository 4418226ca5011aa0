import { working, type Show } from '@adventkit/core';
import {
  breadthFirst,
  dijkstra,
  Grid,
  manhattan,
  samePoint,
  sortBy,
  windows,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** Where the robots stand, and the keys that they hold, in alphabetical order. */
type State = [robots: Point[], keys: string];

/** The keys that a robot can walk to without passing another new one, and how far each is. */
function keysInReach(vault: Grid, from: Point, keys: string): [Point, number][] {
  const isNewKey = (at: Point): boolean => /[a-z]/.test(vault.at(at)!) && !keys.includes(vault.at(at)!);
  const isOpen = (tile: string): boolean =>
    tile !== '#' && (!/[A-Z]/.test(tile) || keys.includes(tile.toLowerCase()));
  const search = breadthFirst({
    starts: [from],
    next: (at, reach) => {
      if (!isNewKey(at)) for (const to of vault.neighbours(at)) if (isOpen(vault.at(to)!)) reach(to);
    },
  });
  return search
    .reached()
    .filter(isNewKey)
    .map((at) => [at, search.costTo(at)!]);
}

function collect(vault: Grid, show: Show): number {
  const all = vault.count((tile) => /[a-z]/.test(tile));
  show.limit(all, 10, 'keys');
  const search = dijkstra<State>({
    starts: [[vault.findAll('@'), '']],
    isGoal: ([, keys]) => keys.length === all,
    next: ([robots, keys], reach) => {
      for (const [robot, from] of robots.entries())
        for (const [to, steps] of keysInReach(vault, from, keys))
          reach([robots.with(robot, to), sortBy(keys + vault.at(to)!).join('')], steps);
    },
  });
  show.note(`This is one shortest way to collect the ${all} keys.`);
  for (const [before, after] of windows(search.path(), 2)) {
    const robot = after[0].findIndex((at, index) => !samePoint(at, before[0][index]!));
    const [from, to, total] = [before[0][robot]!, after[0][robot]!, search.costTo(after)!];
    show.row({ key: vault.at(to), from, to, steps: total - search.costTo(before)!, total });
  }
  return search.cost!;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: collect,
  part2(vault, show) {
    if (vault.count('@') === 1) {
      const centre = vault.find('@');
      for (const at of [centre, ...vault.surrounding(centre)])
        vault.set(at, manhattan(at, centre) === 2 ? '@' : '#');
      show.map('The divided vault', vault, { '@': vault.findAll('@') });
    }
    return collect(vault, show);
  },
});
