import { working, type Show } from '@adventkit/core';
import { Counter, max, sequences, sum, times } from '@adventkit/lib';
import Day, { advance } from './index.js';

const ROLLS = new Counter(sequences([1, 2, 3], 3).map((dice) => sum(dice)));

/** Counts the universes of each game: the space and score of the player to move, and then those of the other. */
function winsOf([first, second]: [number, number], show: Show): number[] {
  const wins = [0, 0];
  let games = new Counter([[first, 0, second, 0]]);
  for (let turn = 1, player = 0; games.size > 0; turn++, player = 1 - player) {
    const next = new Counter<number[]>();
    let won = 0;
    for (const [[from, score, ...other], universes] of games) {
      for (const [roll, ways] of ROLLS) {
        const space = advance(from!, roll);
        if (score! + space >= 21) won += universes * ways;
        else next.add([...other, space, score! + space], universes * ways);
      }
    }
    games = next;
    wins[player]! += won;
    show.row({
      turn,
      player: player + 1,
      'wins now in': won,
      'so far in': wins[player],
      'still playing in': games.total,
    });
  }
  return wins;
}

export default working(Day, {
  part1(spaces, show) {
    const scores = [0, 0];
    for (let rolled = 0, player = 0; ; player = 1 - player) {
      const rolls = times(3, () => (rolled++ % 100) + 1);
      spaces[player] = advance(spaces[player]!, sum(rolls));
      scores[player]! += spaces[player]!;
      show.row({
        player: player + 1,
        rolls,
        space: spaces[player],
        score: scores[player],
        'rolls so far': rolled,
      });
      if (scores[player]! >= 1000) return scores[1 - player]! * rolled;
    }
  },
  part2(starts, show) {
    show.table([...ROLLS].map(([roll, universes]) => ({ 'three rolls add up to': roll, universes })));
    return max(winsOf(starts, show));
  },
});
