import { mistakes } from '@adventkit/core';
import { ALL_DIRECTIONS, cartesian, count, DIRECTIONS, Grid, type Point } from '@adventkit/lib';
import Working, { CORNERS, CROSSES, lettersAt, wordSteps } from './explain.js';

function crosses(search: Grid, arms: readonly Point[], wanted: string[]): number {
  return count(search.findAll('A'), (a) => wanted.includes(lettersAt(search, a, [...arms])));
}

export default mistakes(Working, [
  {
    name: 'negative indexes wrap',
    if: 'an index of -1 reads the far side of the grid, as it does in Python, so that words run over the top and left edges',
    part1(search) {
      const rows = search.rows();
      return count(cartesian(search.findAll('X'), ALL_DIRECTIONS), ([from, way]) =>
        wordSteps(way).every(({ x, y }, n) => rows.at(from.y + y)?.at(from.x + x) === 'XMAS'[n]),
      );
    },
  },
  {
    name: 'MAM and SAS',
    if: 'any two M and two S on the corners count, even when the diagonals read MAM and SAS',
    part2: (search) => crosses(search, CORNERS, [...CROSSES, 'MSMS', 'SMSM']),
  },
  {
    name: 'a plus is an X',
    if: 'two MAS that cross as a + count too',
    part2: (search) => crosses(search, CORNERS, CROSSES) + crosses(search, DIRECTIONS, CROSSES),
  },
]);
