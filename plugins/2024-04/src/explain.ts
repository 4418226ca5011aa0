import { working, type Show } from '@adventkit/core';
import { ALL_DIRECTIONS, Grid, move, point, PointSet, scale, times, type Point } from '@adventkit/lib';
import Day from './index.js';

/** The letters at some steps from a place. */
export function lettersAt(search: Grid, from: Point, steps: Point[]): string {
  return steps.map((step) => search.at(move(from, step)) ?? '.').join('');
}

export function wordSteps(way: Point): Point[] {
  return times(4, (n) => scale(way, n));
}

/** Clockwise from the top left, so that the two of a diagonal are never side by side. */
export const CORNERS = [point(-1, -1), point(1, -1), point(1, 1), point(-1, 1)];
export const CROSSES = ['MMSS', 'SMMS', 'SSMM', 'MSSM'];

function showOnly(search: Grid, show: Show, places: Point[]): void {
  const used = new PointSet(places);
  show.map(
    'The letters that are used',
    search.map((letter, at) => (used.has(at) ? letter : '.')),
  );
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(search, show) {
    const words = search.findAll('X').flatMap((x) =>
      ALL_DIRECTIONS.map(wordSteps)
        .filter((steps) => lettersAt(search, x, steps) === 'XMAS')
        .map((steps) => steps.map((step) => move(x, step))),
    );
    showOnly(search, show, words.flat());
    show.table(words.map((word) => ({ 'X at': word[0], 'S at': word[3] })));
    return words.length;
  },
  part2(search, show) {
    const middles = search.findAll('A').filter((a) => CROSSES.includes(lettersAt(search, a, CORNERS)));
    showOnly(
      search,
      show,
      middles.flatMap((a) => [a, ...CORNERS.map((step) => move(a, step))]),
    );
    show.table(middles.map((a) => ({ 'A at': a, 'corners, clockwise': lettersAt(search, a, CORNERS) })));
    return middles.length;
  },
});
