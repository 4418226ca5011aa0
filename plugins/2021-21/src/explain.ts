import { working } from '@adventkit/core';
import { Counter, max, memo, sequences, sum, times } from '@adventkit/lib';
import Day, { advance } from './index.js';

const ROLLS = new Counter(sequences([1, 2, 3], 3).map((dice) => sum(dice)));

/** The universes in which each player wins, the one who is about to move first. */
function winsOf(starts: [number, number]): [number, number] {
  const wins = memo(
    (space: number, score: number, otherSpace: number, otherScore: number): [number, number] => {
      if (otherScore >= 21) return [0, 1];
      const outcomes = [...ROLLS].map(([roll, ways]) => {
        const [theirs, ours] = wins(
          otherSpace,
          otherScore,
          advance(space, roll),
          score + advance(space, roll),
        );
        return { ours: ways * ours, theirs: ways * theirs };
      });
      return [sum(outcomes, ({ ours }) => ours), sum(outcomes, ({ theirs }) => theirs)];
    },
  );
  return wins(starts[0], 0, starts[1], 0);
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
    const wins = winsOf(starts);
    show.table([...ROLLS].map(([roll, universes]) => ({ 'three rolls add up to': roll, universes })));
    show.table(
      wins.map((universes, player) => ({
        player: player + 1,
        'starts on': starts[player],
        'wins in': universes,
      })),
    );
    return max(wins);
  },
});
