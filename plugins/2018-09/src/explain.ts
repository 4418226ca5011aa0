import { working, type Show } from '@adventkit/core';
import { Counter, Deque } from '@adventkit/lib';
import Day from './index.js';

/** The current marble is the last in the queue, and clockwise of it is the first. */
function highScore(players: number, lastMarble: number, show: Show): number {
  show.limit(lastMarble, 10_000_000, 'marbles');
  const circle = new Deque([0]);
  const scores = new Counter<number>();
  for (let marble = 1; marble <= lastMarble; marble++) {
    if (marble % 23 === 0) {
      const player = ((marble - 1) % players) + 1;
      for (let back = 0; back < 7; back++) circle.unshift(circle.pop()!);
      const removed = circle.pop()!;
      circle.push(circle.shift()!);
      show.row({
        marble,
        player,
        removed,
        'now current': circle.at(-1),
        score: scores.add(player, marble + removed),
      });
    } else {
      circle.push(circle.shift()!);
      circle.push(marble);
    }
  }
  const [winner, score] = scores.mostCommon(1)[0] ?? [1, 0];
  show.note(`After marble ${lastMarble}, player ${winner} leads with ${score}.`);
  return score;
}

export default working(Day, {
  part1: ([players, lastMarble], show) => highScore(players, lastMarble, show),
  part2: ([players, lastMarble], show) => highScore(players, 100 * lastMarble, show),
});
