import { working, type Show } from '@adventkit/core';
import { divisors } from '@adventkit/lib';
import Day from './index.js';

/** Each elf leaves `each` times his number of presents, at no more than `visits` houses. */
export function firstHouse(wanted: number, show: Show, each: number, visits: number): number {
  show.limit(wanted, 50_000_000, 'presents');
  // The last house here gets enough from its own elf alone.
  const presents = new Int32Array(Math.ceil(wanted / each) + 1);
  show.note(`Each of these houses gets more than any before it, until one has ${wanted}.`);
  for (let elf = 1, most = 0; ; elf++) {
    for (let visit = 1; visit <= visits && elf * visit < presents.length; visit++)
      presents[elf * visit]! += elf * each;
    // No later elf comes back to this one's first house.
    const house = elf;
    if (presents[house]! <= most) continue;
    most = presents[house]!;
    show.row({ house, presents: most, 'from elves': divisors(house).filter((one) => house / one <= visits) });
    if (most >= wanted) return house;
  }
}

export default working(Day, {
  part1: (wanted, show) => firstHouse(wanted, show, 10, Infinity),
  part2: (wanted, show) => firstHouse(wanted, show, 11, 50),
});
