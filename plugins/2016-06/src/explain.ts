import { working, type Show } from '@adventkit/core';
import { Counter, Grid, sortBy } from '@adventkit/lib';
import Day from './index.js';

/** `sign` is 1 for each column's commonest letter, and -1 for its rarest. */
function message(recording: Grid, show: Show, sign: number): string {
  const letters = recording.columns().map((column, index) => {
    const ranked = sortBy(new Counter(column), ([, times]) => -sign * times);
    const [letter, times] = ranked[0]!;
    show.row({
      column: index + 1,
      letter,
      times,
      'next after it': ranked.slice(1, 6).map((pair) => pair.join(' ')),
    });
    return letter;
  });
  return letters.join('');
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (recording, show) => message(recording, show, 1),
  part2: (recording, show) => message(recording, show, -1),
});
