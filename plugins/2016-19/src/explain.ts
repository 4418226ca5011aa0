import { working, type Show } from '@adventkit/core';
import { Deque, range } from '@adventkit/lib';
import Day from './index.js';

/** Plays the game. `seatsAway` says how far to the thief's left the victim sits, in a circle of so many. */
function winner(elves: number, show: Show, seatsAway: (left: number) => number): number {
  show.limit(elves, 5_000_000, 'elves');
  if (elves > 24) show.note('These are the first and the last turns.');
  // The circle is cut in two, so that the thief is first in one queue and the victim in the other.
  const [near, far] = [new Deque<number>(), new Deque(range(1, elves + 1))];
  for (let left = elves; left > 1; left--) {
    while (near.size < seatsAway(left)) near.push(far.shift()!);
    const [thief, victim] = [near.shift()!, far.shift()!];
    if (left > elves - 12 || left <= 12)
      show.row({ 'in the circle': left, elf: thief, 'takes from': victim });
    far.push(thief);
  }
  return far.shift()!;
}

export default working(Day, {
  part1: (elves, show) => winner(elves, show, () => 1),
  part2: (elves, show) => winner(elves, show, (left) => Math.floor(left / 2)),
});
