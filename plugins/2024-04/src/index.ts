// Ceres Search: https://adventofcode.com/2024/day/4
// Look out from each X, and across each A. The border matches no letter, so a word stops there by itself.
import { Solution, type Input } from '@adventkit/core';
import { count, sum } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const [M, A, S] = [code('M'), code('A'), code('S')];

export default class CeresSearch extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, 'XMAS.');
  }

  part1(grid: FlatGrid): number {
    const { cells, allSteps } = grid;
    return sum(grid.findAll('X'), (at) => {
      let words = 0;
      for (const step of allSteps) {
        if (cells[at + step] === M && cells[at + 2 * step] === A && cells[at + 3 * step] === S) words++;
      }
      return words;
    });
  }

  part2(grid: FlatGrid): number {
    const { cells, stride } = grid;
    // No other two cells add up to an M and an S.
    const isMas = (at: number, step: number): boolean => cells[at - step]! + cells[at + step]! === M + S;
    return count(grid.findAll('A'), (at) => isMas(at, stride + 1) && isMas(at, stride - 1));
  }
}
