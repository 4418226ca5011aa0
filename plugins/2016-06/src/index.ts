// Signals and Noise: https://adventofcode.com/2016/day/6
// Both parts read a count of the letters in each column. A letter that never comes is not the least common.
import { Solution, type Input } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Recording {
  readonly grid: FlatGrid;
  /** For each column, the count of each character code. */
  readonly columns: number[][];
}

export default class SignalsAndNoise extends Solution<Recording> {
  static parseOnce = true;

  parse(input: Input): Recording {
    const grid = FlatGrid.read(input, 'abcdefghijklmnopqrstuvwxyz');
    const { cells, stride, height } = grid;
    const columns = times(grid.width, (x) => {
      const counts = new Array<number>(128).fill(0);
      for (let y = 0, at = grid.indexOf(x, 0); y < height; y++, at += stride) counts[cells[at]!]!++;
      return counts;
    });
    return { grid, columns };
  }

  part1(recording: Recording): string {
    return message(recording, Math.max, 'most');
  }

  part2(recording: Recording): string {
    return message(recording, Math.min, 'least');
  }
}

function message(
  { grid, columns }: Recording,
  choose: (...counts: number[]) => number,
  rank: string,
): string {
  const letters = columns.map((counts, x) => {
    const chosen = choose(...counts.filter((count) => count > 0));
    const letter = counts.indexOf(chosen);
    if (letter !== counts.lastIndexOf(chosen))
      grid.fail(grid.indexOf(x, 0), `letters tie as the ${rank} common in this column. Is a line missing?`);
    return String.fromCharCode(letter);
  });
  return letters.join('');
}
