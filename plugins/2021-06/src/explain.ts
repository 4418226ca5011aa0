import { add, working, type Integer, type Show } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Day from './index.js';

/** `timers` has how many fish there are with each timer, from 0 to 8. */
export function population(
  timers: Integer[],
  days: number,
  show: Show,
  youngOf = (parents: Integer) => parents,
): Integer {
  for (let day = 1; day <= days; day++) {
    const [parents, ...others] = timers as [Integer, ...Integer[]];
    timers = [...others, youngOf(parents)];
    timers[6] = add(timers[6]!, parents);
    show.row({ 'after day': day, fish: exactSum(timers), 'with timers 0 to 8': timers });
  }
  return exactSum(timers);
}

export default working(Day, {
  part1: (timers, show) => population(timers, 80, show),
  part2: (timers, show) => population(timers, 256, show),
});
