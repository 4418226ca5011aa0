import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { exactProduct, exactSum } from '@adventkit/lib';
import Day from './index.js';

type Scanner = DataOf<typeof Day>[number];

/** How far below the top a scanner is as the packet enters its layer. It goes down, and then back up. */
function positionOf({ depth, range, period }: Scanner, delay: number): number {
  const moves = (delay + depth) % period;
  return moves < range ? moves : period - moves;
}

function severity(firewall: Scanner[], show: Show, delay: number): Integer {
  return exactSum(firewall, (scanner) => {
    const { depth, range } = scanner;
    const position = positionOf(scanner, delay);
    const cost = position === 0 ? exactProduct([depth, range]) : undefined;
    show.row({
      layer: depth,
      range,
      picosecond: delay + depth,
      'scanner at': position,
      caught: position === 0,
      severity: cost,
    });
    return cost ?? 0;
  });
}

export default working(Day, {
  part1: (firewall, show) => severity(firewall, show, 0),
  part2(firewall, show) {
    show.note('With each of these delays the packet gets further than before.');
    for (let delay = 0, furthest = -1; ; delay++) {
      show.limit(delay, 50_000_000, 'delays to try, or more');
      const catcher = firewall.find((scanner) => positionOf(scanner, delay) === 0);
      if (!catcher) {
        show.note(`With a delay of ${delay}, no scanner is at the top as the packet comes.`);
        severity(firewall, show, delay);
        return delay;
      }
      if (catcher.depth > furthest) show.row({ delay, 'caught in layer': (furthest = catcher.depth) });
    }
  },
});
