// Chiton: https://adventofcode.com/2021/day/15
// The safest path may go up or left, so this is Dijkstra's search. Risks are from 1 to 9, so all that waits is within
// nine of the current total, and a ring of lists serves as the queue. A cell costs the same from every side, so
// the first way to reach it is the best, and it is struck off at once.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const HIGHEST = 9;
/** More lists than the highest risk, and a power of two, which makes its remainder quick. */
const RING = 16;
/** What a risk becomes once it has risen, since 10 wraps round to 1. */
const WRAPPED = new Uint8Array(2 * HIGHEST).map((_, risk) => (risk > HIGHEST ? risk - HIGHEST : risk));
/** The border, and a cell that has been reached. */
const CLOSED = 0;

export default class Chiton extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    const tile = FlatGrid.digits(input);
    for (const at of tile.findAll(0)) tile.fail(at, 'expected a risk from 1 to 9');
    return tile;
  }

  part1(tile: FlatGrid): number {
    return lowestRisk(repeat(tile, 1));
  }

  part2(tile: FlatGrid): number {
    return lowestRisk(repeat(tile, 5));
  }
}

function repeat(tile: FlatGrid, copies: number): FlatGrid {
  const { width, height } = tile;
  const cave = FlatGrid.blank(width * copies, height * copies, CLOSED, { border: CLOSED });
  for (let y = 0; y < cave.height; y++) {
    for (let across = 0; across < copies; across++) {
      const from = tile.indexOf(0, y % height);
      const to = cave.indexOf(across * width, y);
      const rise = across + Math.floor(y / height);
      for (let x = 0; x < width; x++) cave.cells[to + x] = WRAPPED[tile.cells[from + x]! + rise]!;
    }
  }
  return cave;
}

/** It uses up the cave. */
function lowestRisk(cave: FlatGrid): number {
  const { cells, steps } = cave;
  const start = cave.indexOf(0, 0);
  const end = cave.indexOf(cave.width - 1, cave.height - 1);
  // Each list is linked through its cells, and ends at position 0, which is in the border.
  const heads = new Int32Array(RING);
  const links = new Int32Array(cells.length);
  heads[0] = start;
  cells[start] = CLOSED;
  for (let total = 0; ; total++) {
    for (let at = heads[total % RING]!; at !== 0; at = links[at]!) {
      if (at === end) return total;
      for (let side = 0; side < 4; side++) {
        const next = at + steps[side]!;
        if (cells[next] === CLOSED) continue;
        const list = (total + cells[next]!) % RING;
        cells[next] = CLOSED;
        links[next] = heads[list]!;
        heads[list] = next;
      }
    }
    heads[total % RING] = 0;
  }
}
