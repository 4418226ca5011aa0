// Treetop Tree House: https://adventofcode.com/2022/day/8
// A tree is visible if it is taller than all before it in a line from the edge, and nothing is past a 9. A view up or
// down ends at the edge, so a tree whose views across are too short to beat the best score is not looked at further.
import { Solution, type Input } from '@adventkit/core';
import { BitSet } from '@adventkit/lib/collections';
import { FlatGrid, OUTSIDE } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const TALLEST = 9;

export default class TreetopTreeHouse extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.digits(input);
  }

  part1(forest: FlatGrid): number {
    const { cells, width, height, stride } = forest;
    const visible = new BitSet(cells.length);
    const lookIn = (x: number, y: number, step: number): void => {
      for (
        let at = forest.indexOf(x, y), tallest = -1;
        tallest < TALLEST && cells[at] !== OUTSIDE;
        at += step
      ) {
        if (cells[at]! <= tallest) continue;
        tallest = cells[at]!;
        visible.add(at);
      }
    };
    for (let x = 0; x < width; x++) {
      lookIn(x, 0, stride);
      lookIn(x, height - 1, -stride);
    }
    for (let y = 0; y < height; y++) {
      lookIn(0, y, 1);
      lookIn(width - 1, y, -1);
    }
    return visible.size;
  }

  part2(forest: FlatGrid): number {
    const { cells, width, height, stride } = forest;
    let best = 0;
    for (let y = 1; y < height - 1; y++) {
      const mostUpAndDown = y * (height - 1 - y);
      for (let x = 1, at = forest.indexOf(x, y); x < width - 1; x++, at++) {
        const across = view(cells, at, -1) * view(cells, at, 1);
        if (across * mostUpAndDown > best)
          best = Math.max(best, across * view(cells, at, -stride) * view(cells, at, stride));
      }
    }
    return best;
  }
}

/** How many trees one sees in a direction. The border is taller than any. */
function view(cells: Uint8Array, from: number, step: number): number {
  let trees = 0;
  let at = from + step;
  for (; cells[at]! < cells[from]!; at += step) trees++;
  return cells[at] === OUTSIDE ? trees : trees + 1;
}
