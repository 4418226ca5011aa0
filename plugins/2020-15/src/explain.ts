import { working, type Show } from '@adventkit/core';
import Day from './index.js';

function play(start: number[], turns: number, show: Show): number {
  const size = Math.max(turns, ...start) + 1;
  show.limit(size, 50_000_000, 'numbers to remember');
  const spokenOn = new Int32Array(size);
  let number = start[0]!;
  for (let turn = 1, milestone = 100; ; turn++) {
    const before = spokenOn[number]!;
    if (turn <= 15 || turn === milestone || turn === turns)
      show.row({ turn, spoken: number, 'last spoken on turn': before || 'never' });
    if (turn === turns) return number;
    if (turn === milestone) milestone *= 10;
    spokenOn[number] = turn;
    number = turn < start.length ? start[turn]! : before === 0 ? 0 : turn - before;
  }
}

export default working(Day, {
  part1: (start, show, { shortGame }) => play(start, shortGame, show),
  part2: (start, show, { longGame }) => play(start, longGame, show),
});
