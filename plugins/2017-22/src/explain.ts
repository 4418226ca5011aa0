import { working, type Show } from '@adventkit/core';
import { DIRECTIONS, Grid, move, point, PointMap } from '@adventkit/lib';
import Day from './index.js';

const SHOWN = 15;

/** A node's states in their order, each with the quarter turns to the right that the carrier makes on it. */
type Virus = { state: string; turns: number }[];

const CLEAN = { state: 'clean', turns: 3 };
const INFECTED = { state: 'infected', turns: 1 };
const EVOLVED = [CLEAN, { state: 'weakened', turns: 0 }, INFECTED, { state: 'flagged', turns: 2 }];

function infections(start: Grid, show: Show, virus: Virus, bursts: number): number {
  const stages = new PointMap<number>(start.findAll('#').map((node) => [node, virus.indexOf(INFECTED)]));
  let [at, facing, infected] = [point((start.width - 1) / 2, (start.height - 1) / 2), 0, 0];
  for (let burst = 1, milestone = 100; burst <= bursts; burst++) {
    const stage = stages.get(at) ?? 0;
    const next = (stage + 1) % virus.length;
    stages.set(at, next);
    facing = (facing + virus[stage]!.turns) % 4;
    if (virus[next] === INFECTED) infected++;
    if (burst <= SHOWN || burst === milestone || burst === bursts) {
      const goes = ['up', 'right', 'down', 'left'][facing];
      show.row({
        burst,
        at,
        finds: virus[stage]!.state,
        leaves: virus[next]!.state,
        goes,
        infections: infected,
      });
    }
    if (burst === milestone) milestone *= 10;
    at = move(at, DIRECTIONS[facing]!);
  }
  return infected;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (start, show, { bursts }) => infections(start, show, [CLEAN, INFECTED], bursts),
  part2: (start, show, { evolvedBursts }) => infections(start, show, EVOLVED, evolvedBursts),
});
