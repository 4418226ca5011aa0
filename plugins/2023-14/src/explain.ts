import { working } from '@adventkit/core';
import { count, findCycle, Grid, range, sum } from '@adventkit/lib';
import Day from './index.js';

export const SPINS = 1_000_000_000;

function tiltNorth(platform: Grid): Grid {
  const rolled = (column: string[]): string =>
    column.join('').replace(/[.O]+/g, (lane) => lane.replaceAll('.', '').padEnd(lane.length, '.'));
  return Grid.from(platform.columns().map(rolled)).transpose();
}

/** A quarter turn clockwise brings the west to the top, and four bring the north back. */
function spin(platform: Grid): Grid {
  return range(4).reduce((turned) => tiltNorth(turned).rotate(), platform);
}

function loadOf(platform: Grid): number {
  return sum(platform.findAll('O'), ({ y }) => platform.height - y);
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(platform, show) {
    const tilted = tiltNorth(platform);
    show.map('Tilted north', tilted);
    show.table(
      tilted.rows().map((row, y) => ({
        row: y + 1,
        rocks: count(row, (cell) => cell === 'O'),
        'load of each': tilted.height - y,
      })),
    );
    return loadOf(tilted);
  },
  part2(platform, show) {
    const { first, length, states } = findCycle(platform, spin, String);
    states.slice(1, 4).forEach((state, index) => show.map(`Cycle ${index + 1}`, state));
    show.table(states.map((state, cycles) => ({ 'after cycles': cycles, load: loadOf(state) })));
    const like = first + ((SPINS - first) % length);
    show.note(
      `Cycle ${first + length} leaves the rocks as cycle ${first} did, so cycle ${SPINS} is like cycle ${like}.`,
    );
    return loadOf(states[like]!);
  },
});
