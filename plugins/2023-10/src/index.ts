// Pipe Maze: https://adventofcode.com/2023/day/10
// One walk round the loop gives its length and, by the shoelace formula, its area. Pick's theorem then gives the tiles
// inside, with no flood fill and no need to know which pipe is under the start.
//
//   F-7
//   |.|     The line through the pipes' middles has a length of 8 and an area of 4. Inside are 4 - 8 / 2 + 1 = 1.
//   L-J
import { Solution, type Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { OPENINGS } from './pipes.js';

export { generate } from './generate.js';

interface Loop {
  readonly length: number;
  readonly area: number;
}

/** At four times a tile's code plus the facing that enters it, the facing that leaves, or -1. */
const EXITS = new Int8Array(256 * 4).fill(-1);
for (const [pipe, [a, b]] of Object.entries(OPENINGS)) {
  EXITS[code(pipe) * 4 + (a ^ 2)] = b;
  EXITS[code(pipe) * 4 + (b ^ 2)] = a;
}

export default class PipeMaze extends Solution<Loop> {
  static parseOnce = true;

  parse(input: Input): Loop {
    const maze = FlatGrid.read(input, '|-LJ7F.S');
    const start = maze.find('S');
    for (let facing = 0; facing < 4; facing++) {
      const loop = follow(maze, start, facing);
      if (loop) return loop;
    }
    return maze.fail(start, 'no loop of pipes leads back to the start');
  }

  part1({ length }: Loop): number {
    return length / 2;
  }

  part2({ length, area }: Loop): number {
    return area - length / 2 + 1;
  }
}

/** Adds up the area as it walks, which is much faster than listing the corners for `latticePoints`. */
function follow({ cells, steps }: FlatGrid, start: number, facing: number): Loop | undefined {
  let x = 0;
  let area = 0;
  for (let at = start, length = 1; facing >= 0; length++) {
    at += steps[facing]!;
    // Up, right, down and left are 0 to 3.
    if (facing & 1) x += 2 - facing;
    else area += x * (facing - 1);
    if (at === start) return { length, area: Math.abs(area) };
    facing = EXITS[cells[at]! * 4 + facing]!;
  }
  return undefined;
}
