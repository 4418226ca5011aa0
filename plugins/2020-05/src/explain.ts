import { working, type Show } from '@adventkit/core';
import { max, sortBy, windows } from '@adventkit/lib';
import Day from './index.js';

/** Halves the rows or the columns for each letter, and keeps the upper half for `upper`. */
function narrow(letters: string, upper: string): number {
  let [first, places] = [0, 2 ** letters.length];
  for (const letter of letters) {
    places /= 2;
    if (letter === upper) first += places;
  }
  return first;
}

function seatIds(passes: string[], show: Show): number[] {
  const seats = passes.map((pass) => {
    const [row, column] = [narrow(pass.slice(0, 7), 'B'), narrow(pass.slice(7), 'R')];
    return { pass, row, column, id: 8 * row + column };
  });
  show.table(sortBy(seats, ({ id }) => id));
  return sortBy(seats.map(({ id }) => id));
}

export default working(Day, {
  parse: (input) => input.records().map(({ text }) => text.trim()),
  part1: (passes, show) => max(seatIds(passes, show)),
  part2(passes, show) {
    const [before, after] = windows(seatIds(passes, show), 2).find(([a, b]) => b - a === 2)!;
    show.note(`Seats ${before} and ${after} are taken, and the one between is free.`);
    return before + 1;
  },
});
