import { working, type Show } from '@adventkit/core';
import { max, sortBy, sum } from '@adventkit/lib';
import type { Guards } from './guards.js';
import Day from './index.js';

/** The day's parser has sorted the records, and counted how often each guard is asleep in each minute. */
function choose(guards: Guards, show: Show, strategy: 'minutes asleep' | 'times asleep then'): number {
  const rows = [...guards].map(([guard, minutes]) => ({
    guard,
    'minutes asleep': sum(minutes),
    'sleepiest minute': minutes.indexOf(max(minutes)),
    'times asleep then': max(minutes),
    'times asleep in minutes 0 to 59': minutes.map((naps) => (naps > 9 ? '+' : naps || '.')).join(''),
  }));
  const ranked = sortBy(rows, (row) => -row[strategy]);
  const { guard, 'sleepiest minute': minute } = ranked[0]!;
  show.table(ranked);
  show.note(`The strategy chooses guard ${guard}, who is most often asleep in minute ${minute}.`);
  return guard * minute;
}

export default working(Day, {
  part1: (guards, show) => choose(guards, show, 'minutes asleep'),
  part2: (guards, show) => choose(guards, show, 'times asleep then'),
});
