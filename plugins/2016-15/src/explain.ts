import { working, type DataOf, type Show } from '@adventkit/core';
import { exactProduct } from '@adventkit/lib';
import Day from './index.js';

function firstTime(discs: DataOf<typeof Day>, show: Show): number {
  show.limit(
    exactProduct(discs, ([positions]) => positions),
    100_000_000,
    'ways for the discs to stand',
  );
  show.note('At each of these times the capsule gets further than before. Position 0 lets it through.');
  for (let time = 0, furthest = -1; ; time++) {
    // The capsule takes a second to reach the first disc, and one more for each after it.
    const positionOf = ([positions, start]: [number, number], above: number): number =>
      (start + time + above + 1) % positions;
    const blocking = discs.findIndex((disc, above) => positionOf(disc, above) !== 0);
    const passed = blocking < 0 ? discs.length : blocking;
    if (passed > furthest)
      show.row({
        'pressed at': time,
        'each disc as it arrives': discs.map(positionOf),
        'discs passed': passed,
      });
    if (passed === discs.length) return time;
    furthest = Math.max(furthest, passed);
  }
}

export default working(Day, {
  part1: firstTime,
  part2: (discs, show) => firstTime([...discs, [11, 0]], show),
});
