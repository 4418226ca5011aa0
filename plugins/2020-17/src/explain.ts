import { working, type Show } from '@adventkit/core';
import { Counter, Grid, sequences, sortBy, ValueSet } from '@adventkit/lib';
import Day from './index.js';

/** A cube's x and y, and then its z, and in part 2 its w. */
type Cube = number[];

function cycle(active: Cube[], steps: number[][]): Cube[] {
  const before = new ValueSet(active);
  const neighbours = new Counter(
    active.flatMap((cube) => steps.map((step) => cube.map((at, axis) => at + step[axis]!))),
  );
  return [...neighbours]
    .filter(([cube, found]) => found === 3 || (found === 2 && before.has(cube)))
    .map(([cube]) => cube);
}

function boot(slice: Grid, dimensions: number, show: Show): number {
  show.limit(slice.width * slice.height, 400, 'cubes');
  const steps = [...sequences([-1, 0, 1], dimensions)].filter((step) => step.some((offset) => offset !== 0));
  let active = slice.findAll('#').map(({ x, y }): Cube => [x, y, 0, 0].slice(0, dimensions));
  for (let done = 1; done <= 6; done++) {
    active = cycle(active, steps);
    const layers = sortBy(new Counter(active.map((cube) => cube[2]!)), ([z]) => z);
    show.row({
      'after cycle': done,
      active: active.length,
      'from z': layers[0]?.[0],
      'active at each z': layers.map(([, cubes]) => cubes),
    });
  }
  return active.length;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (slice, show) => boot(slice, 3, show),
  part2: (slice, show) => boot(slice, 4, show),
});
