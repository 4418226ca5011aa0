import { working, type Show } from '@adventkit/core';
import { product, sum } from '@adventkit/lib';
import type { Blueprint } from './factory.js';
import Day from './index.js';

const KINDS = ['ore', 'clay', 'obsidian', 'geode'];
const GEODE = 3;

interface Built {
  kind: number;
  minute: number;
}

/** Which robots may come next, given the minutes that each would take to save for. */
type Choice = (waits: number[]) => number[];

/** Tries every order of robots, bar those that could not win even with a new geode robot in every minute. */
export function bestPlan(
  blueprint: Blueprint,
  minutes: number,
  choose: Choice = () => [3, 2, 1, 0],
): { geodes: number; plan: Built[] } {
  const { oreOre, clayOre, obsidianOre, obsidianClay, geodeOre, geodeObsidian } = blueprint;
  const costs = [
    [oreOre, 0, 0],
    [clayOre, 0, 0],
    [obsidianOre, obsidianClay, 0],
    [geodeOre, 0, geodeObsidian],
  ];
  const useful = [Math.max(clayOre, obsidianOre, geodeOre), obsidianClay, geodeObsidian, Infinity];
  let best = { geodes: 0, plan: [] as Built[] };
  const plan: Built[] = [];
  const build = (left: number, stock: number[], robots: number[], geodes: number): void => {
    if (geodes > best.geodes) best = { geodes, plan: [...plan] };
    if (geodes + (left * (left - 1)) / 2 <= best.geodes) return;
    const waits = costs.map((cost) =>
      cost.reduce(
        (most, n, i) => (n > stock[i]! ? Math.max(most, Math.ceil((n - stock[i]!) / robots[i]!)) : most),
        0,
      ),
    );
    for (const kind of choose(waits)) {
      const then = left - waits[kind]! - 1;
      if (then <= 0 || robots[kind]! >= useful[kind]!) continue;
      const rest = stock.map((n, i) => n + (left - then) * robots[i]! - costs[kind]![i]!);
      plan.push({ kind, minute: minutes - then });
      build(then, rest, robots.with(kind, robots[kind]! + 1), geodes + (kind === GEODE ? then : 0));
      plan.pop();
    }
  };
  build(minutes, [0, 0, 0], [1, 0, 0, 0], 0);
  return best;
}

function geodesOf(blueprint: Blueprint, show: Show, minutes: number): number {
  const { geodes, plan } = bestPlan(blueprint, minutes);
  const built = KINDS.map((name, kind): [string, string] => [
    `${name} robots`,
    plan.flatMap((robot) => (robot.kind === kind ? robot.minute : [])).join(' '),
  ]);
  show.row({ blueprint: blueprint.id, geodes, ...Object.fromEntries(built) });
  return geodes;
}

export default working(Day, {
  part1(blueprints, show) {
    show.note('Under each kind of robot are the minutes in which a best plan builds one.');
    return sum(blueprints, (blueprint) => blueprint.id * geodesOf(blueprint, show, 24));
  },
  part2(blueprints, show) {
    show.note('Under each kind of robot are the minutes in which a best plan builds one.');
    return product(blueprints.slice(0, 3), (blueprint) => geodesOf(blueprint, show, 32));
  },
});
