import { working, type Show } from '@adventkit/core';
import { Grid, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

/** Takes a step, and counts its flashes. */
function step(cavern: Grid<number>, number: number, show: Show): number {
  const flashed: Point[] = [];
  const charge = (at: Point): void => {
    cavern.set(at, cavern.at(at)! + 1);
    if (cavern.at(at) === 10) flashed.push(at);
  };
  for (const at of cavern.points()) charge(at);
  for (const at of flashed) for (const other of cavern.surrounding(at)) charge(other);
  for (const at of flashed) cavern.set(at, 0);
  if (number <= 5) show.map(`After step ${number}`, cavern, { 0: flashed });
  return flashed.length;
}

/** The flashes of each step, until there have been enough. */
function watch(cavern: Grid<number>, show: Show, isEnough: (flashes: number[]) => boolean): number[] {
  const flashes: number[] = [];
  while (!isEnough(flashes)) flashes.push(step(cavern, flashes.length + 1, show));
  let total = 0;
  show.table(
    flashes.map((found, index) => ({ step: index + 1, flashes: found, 'in all': (total += found) })),
  );
  return flashes;
}

export default working(Day, {
  parse: (input) => Grid.digits(input),
  part1: (cavern, show) => sum(watch(cavern, show, ({ length }) => length === 100)),
  part2: (cavern, show) =>
    watch(cavern, show, (flashes) => flashes.at(-1) === cavern.width * cavern.height).length,
});
