import { working, type Show } from '@adventkit/core';
import { maxBy, sortBy, sum } from '@adventkit/lib';
import Day from './index.js';
import type { Volcano } from './plans.js';

/** The valves in the order of opening, each with the minutes that are then left. `opened` has a bit for each. */
interface Plan {
  readonly stops: [valve: number, left: number][];
  readonly opened: number;
  readonly pressure: number;
}

/** Tries every order of the valves that flow, and keeps the best for each set of them. */
function bestPlans({ rates, distances }: Volcano, minutes: number): Plan[] {
  const best = new Map<number, Plan>();
  const extend = (plan: Plan): void => {
    const { stops, opened, pressure } = plan;
    if (pressure > (best.get(opened)?.pressure ?? -1)) best.set(opened, plan);
    const [at, before] = stops.at(-1) ?? [rates.length, minutes];
    rates.forEach((rate, valve) => {
      const left = before - distances[at]![valve]! - 1;
      if (left > 0 && !(opened & (1 << valve)))
        extend({
          stops: [...stops, [valve, left]],
          opened: opened | (1 << valve),
          pressure: pressure + rate * left,
        });
    });
  };
  extend({ stops: [], opened: 0, pressure: 0 });
  return sortBy(best.values(), ({ pressure }) => -pressure);
}

function release(
  volcano: Volcano & { names: string[] },
  show: Show,
  minutes: number,
  hasElephant: boolean,
): number {
  show.limit(volcano.rates.length, 15, 'valves that flow');
  const plans = bestPlans(volcano, minutes);
  const partner = (mine: Plan): Plan => plans.find(({ opened }) => !(opened & mine.opened))!;
  const teams = plans.map((mine) => (hasElephant ? [mine, partner(mine)] : [mine]));
  const best = maxBy(teams, (team) => sum(team, ({ pressure }) => pressure));
  return sum(best, ({ stops, pressure }, index) => {
    for (const [valve, left] of stops) {
      const [who, rate] = [index === 0 ? 'you' : 'the elephant', volcano.rates[valve]!];
      show.row({
        who,
        opens: volcano.names[valve],
        'in minute': minutes - left,
        rate,
        'minutes left': left,
        releases: rate * left,
      });
    }
    return pressure;
  });
}

export default working(Day, {
  parse(input, volcano) {
    const flowing = input.text.matchAll(/(\w+)\s+has flow rate=0*([1-9]\d*)/g);
    return { ...volcano, names: sortBy(flowing, ([, , rate]) => -Number(rate)).map(([, name]) => name!) };
  },
  part1: (volcano, show) => release(volcano, show, 30, false),
  part2: (volcano, show) => release(volcano, show, 26, true),
});
