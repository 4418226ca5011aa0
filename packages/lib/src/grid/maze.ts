import type { Random } from '@adventkit/core';
import { checkRandom } from '../checks.js';
import { code } from './code.js';
import { FlatGrid } from './flat-grid.js';

const [WALL, FLOOR] = [code('#'), code('.')];

/**
 * A walled maze of `#` and `.` for a generator, with winding passages and one way between any two places.
 * Its rooms are at the odd columns and rows, so it is `2 * columns + 1` wide and `2 * rows + 1` high.
 *
 * @example String(randomMaze(random, 2, 1)) // '#####\n#...#\n#####'
 */
export function randomMaze(random: Random, columns: number, rows: number): FlatGrid {
  checkRandom('randomMaze', random);
  if (![columns, rows].every((rooms) => Number.isInteger(rooms) && rooms >= 1)) {
    throw new RangeError(`a maze cannot have ${columns} by ${rows} rooms`);
  }
  const maze = FlatGrid.blank(2 * columns + 1, 2 * rows + 1, WALL);
  const { cells, steps } = maze;
  const path = [maze.indexOf(2 * random.int(0, columns - 1) + 1, 2 * random.int(0, rows - 1) + 1)];
  while (path.length > 0) {
    const at = path.at(-1)!;
    cells[at] = FLOOR;
    const ways = steps.filter((step) => cells[at + 2 * step] === WALL);
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    const step = random.pick(ways);
    cells[at + step] = FLOOR;
    path.push(at + 2 * step);
  }
  return maze;
}
