import { Show, working, type DataOf } from '@adventkit/core';
import { lcm } from '@adventkit/lib';
import Day from './index.js';

type Network = DataOf<typeof Day>;

function stepsFrom({ turns, names, links }: Network, show: Show, start: string, end: string): number {
  let [at, steps] = [names.indexOf(start), 0];
  do {
    const turn = turns[steps++ % turns.length]!;
    at = links[2 * at + turn]!;
    show.row({ step: steps, goes: turn === 0 ? 'left' : 'right', to: names[at] });
  } while (!names[at]!.endsWith(end));
  return steps;
}

/** The steps that each ghost takes to a node that ends in Z. */
export function periods(network: Network, show: Show): number[] {
  return network.names
    .filter((name) => name.endsWith('A'))
    .map((start) => {
      const steps = stepsFrom(network, new Show(), start, 'Z');
      show.row({ 'ghost from': start, 'is on a Z after': [steps, 2 * steps, 3 * steps, '…'] });
      return steps;
    });
}

export default working(Day, {
  part1: (network, show) => stepsFrom(network, show, 'AAA', 'ZZZ'),
  part2(network, show) {
    const steps = periods(network, show);
    show.note('Each ghost comes back at even intervals, so they first meet at the least common multiple.');
    return lcm(steps);
  },
});
