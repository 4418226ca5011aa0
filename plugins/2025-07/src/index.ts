// Laboratories: https://adventofcode.com/2025/day/7
// Beams that meet go on as one, so it is enough to know how many timelines are in each column, row by row.
// As in real inputs, a splitter that is hit must have an empty cell on each side.
import { add, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { allowsCut, generate } from './generate.js';

const EMPTY = code('.');
const SPLITTER = code('^');

interface Beams {
  readonly splits: number;
  /** How many leave the bottom of each column. */
  readonly timelines: Integer[];
}

export default class Laboratories extends Solution<Beams> {
  static parseOnce = true;

  parse(input: Input): Beams {
    return fire(FlatGrid.read(input, '.^S'));
  }

  part1({ splits }: Beams): number {
    return splits;
  }

  part2({ timelines }: Beams): Integer {
    return exactSum(timelines);
  }
}

function fire(manifold: FlatGrid): Beams {
  const { cells, width, height } = manifold;
  const start = manifold.pointAt(manifold.find('S'));
  const timelines = times<Integer>(width, (x) => (x === start.x ? 1 : 0));
  let splits = 0;
  for (let y = start.y + 1; y < height; y++) {
    for (let x = 0, at = manifold.indexOf(0, y); x < width; x++, at++) {
      if (cells[at] !== SPLITTER || timelines[x] === 0) continue;
      if (cells[at - 1] !== EMPTY || cells[at + 1] !== EMPTY) {
        manifold.fail(at, 'this splitter needs an empty cell on each side');
      }
      splits++;
      timelines[x - 1] = add(timelines[x - 1]!, timelines[x]!);
      timelines[x + 1] = add(timelines[x + 1]!, timelines[x]!);
      timelines[x] = 0;
    }
  }
  return { splits, timelines };
}
