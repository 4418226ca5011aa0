// Proboscidea Volcanium: https://adventofcode.com/2022/day/16
// Only valves that flow matter, so a plan is an order of those, joined by shortest paths. The search drops an order
// only when a true upper bound shows that it cannot pass what is asked for. In part 2, the best lone plan and the best
// plan for the valves that it leaves make a pair. In any better pair, one plan releases over half of that pair's total. Such
// plans are few, so each is tried with the best plan for the valves that it leaves.
import { here, list, natural, oneOf, Solution, word, type Input } from '@adventkit/core';
import { sortBy } from '@adventkit/lib/collections';
import { allDistances, Graph } from '@adventkit/lib/graphs';
import { bestPlan, MINUTES, plansAbove, volcanoOf, type Volcano } from './plans.js';

export { generate } from './generate.js';

const START = 'AA';
/** A set of valves is the bits of one small integer. */
const MOST_FLOWING = 30;

export default class ProboscideaVolcanium extends Solution<Volcano> {
  static parseOnce = true;

  parse(input: Input): Volcano {
    const rate = natural.where((value) => value < 10 ** 12, 'a rate of at most twelve digits');
    const lead = oneOf('tunnels lead to valves', 'tunnel leads to valve');
    const valves = input.each`${here}Valve ${word} has flow rate=${rate}; ${lead} ${list(word, ',')}`;
    const tunnels = new Graph({ directed: true });
    for (const [line, name] of valves) {
      if (tunnels.has(name)) line.fail(`valve ${name} is described twice`);
      tunnels.add(name);
    }
    if (!tunnels.has(START)) input.fail(`expected a valve ${START} to start from`);
    for (const [line, name, , , neighbours] of valves) {
      for (const other of neighbours) {
        if (!tunnels.has(other)) line.fail(`valve ${other} is not described. Was the input cut short?`);
        tunnels.connect(name, other);
      }
    }

    const flowing = sortBy(
      valves.filter(([, , rate]) => rate > 0),
      ([, , rate]) => -rate,
    );
    flowing[MOST_FLOWING]?.[0].fail(`over ${MOST_FLOWING} valves flow, too many to search`);
    const distances = allDistances(tunnels, [...flowing.map(([, name]) => name), START]);
    const rates = flowing.map(([, , rate]) => rate);
    return volcanoOf(rates, distances);
  }

  part1(volcano: Volcano): number {
    return bestPlan(volcano, MINUTES).pressure;
  }

  part2(volcano: Volcano): number {
    const minutes = 26;
    const first = bestPlan(volcano, minutes);
    let best = first.pressure + bestPlan(volcano, minutes, first.opened).pressure;
    for (const mine of sortBy(plansAbove(volcano, minutes, best / 2), ({ pressure }) => -pressure)) {
      if (mine.pressure <= best / 2) break;
      const theirs = bestPlan(volcano, minutes, mine.opened, best - mine.pressure);
      best = Math.max(best, mine.pressure + theirs.pressure);
    }
    return best;
  }
}
