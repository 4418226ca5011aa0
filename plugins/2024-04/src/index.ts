// Ceres Search: https://adventofcode.com/2024/day/4
// Look out from each X, and across each A. The border matches no letter, and is thick enough for a whole word.
// Letters come at random, so each test joins its differences by OR, which is faster than a branch for each.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const [M, A, S] = [code('M'), code('A'), code('S')];

export default class CeresSearch extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, 'XMAS.', { thickness: 3 });
  }

  part1(grid: FlatGrid): number {
    const { cells, allSteps } = grid;
    const starts = grid.findAll('X');
    return sum(allSteps, (step) => {
      let words = 0;
      for (let i = 0; i < starts.length; i++) {
        const at = starts[i]!;
        const misfit = (cells[at + step]! ^ M) | (cells[at + 2 * step]! ^ A) | (cells[at + 3 * step]! ^ S);
        if (misfit === 0) words++;
      }
      return words;
    });
  }

  part2({ cells, stride }: FlatGrid): number {
    let crosses = 0;
    for (let at = stride + 1; at < cells.length - stride - 1; at++) {
      // No other two cells add up to an M and an S.
      const falling = cells[at - stride - 1]! + cells[at + stride + 1]!;
      const rising = cells[at + stride - 1]! + cells[at - stride + 1]!;
      if (((cells[at]! ^ A) | (falling ^ (M + S)) | (rising ^ (M + S))) === 0) crosses++;
    }
    return crosses;
  }
}
