import { working } from '@adventkit/core';
import { max, product, times } from '@adventkit/lib';
import Day, { circleOf, play } from './index.js';

export default working(Day, {
  part1(cups, show, { shortGame }) {
    show.note('The current cup is written first.');
    for (let move = 1; move <= shortGame; move++) {
      const [current, ...held] = cups.slice(0, 4) as [number, ...number[]];
      const rest = cups.slice(4);
      const destination = max(
        rest.filter((cup) => cup < current),
        { default: max(rest) },
      );
      show.row({ move, cups: cups.join(' '), 'picked up': held, destination });
      cups = [...rest.toSpliced(rest.indexOf(destination) + 1, 0, ...held), current];
    }
    show.row({ 'at the end': cups.join(' ') });
    return [...cups.slice(cups.indexOf(1) + 1), ...cups.slice(0, cups.indexOf(1))].join('');
  },
  // A list is too slow for a million cups, so this uses the day's table of the cup that follows each.
  part2(labels, show, { longGame, cups }) {
    const after = (moves: number): number[] => {
      const next = circleOf(labels, Math.max(cups, labels.length));
      play(next, labels[0]!, moves);
      let cup = 1;
      const following = times(4, () => (cup = next[cup]!));
      show.row({ 'after move': moves, 'clockwise of cup 1': following });
      return following;
    };
    for (let moves = 1; moves < longGame; moves *= 10) after(moves);
    return product(after(longGame).slice(0, 2));
  },
});
