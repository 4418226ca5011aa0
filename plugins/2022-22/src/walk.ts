import type { Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

export type Instruction = number | 'L' | 'R';

/** `facing` is an index in the grid's steps. */
export interface Pose {
  readonly at: number;
  readonly facing: number;
}

/** Where a step off the map leads. */
export type Wrap = (at: number, facing: number) => Pose;

export const VOID: number = code(' ');
const [OPEN, WALL] = [code('.'), code('#')];

export function readMap(drawing: Input): FlatGrid {
  const map = FlatGrid.read(drawing, ' .#', { border: VOID });
  if (map.y(map.cells.indexOf(OPEN)) !== 0) drawing.fail('expected an open tile in the top row');
  return map;
}

export function flatWrap({ cells, steps }: FlatGrid): Wrap {
  return (at, facing) => {
    const step = steps[facing]!;
    while (cells[at - step] !== VOID) at -= step;
    return { at, facing };
  };
}

/** Follows the path, by default from the puzzle's start. */
export function walk(
  { cells, steps }: FlatGrid,
  path: Instruction[],
  wrap: Wrap,
  { at, facing }: Pose = { at: cells.indexOf(OPEN), facing: 1 },
): Pose {
  for (let i = 0; i < path.length; i++) {
    const instruction = path[i]!;
    if (typeof instruction === 'string') {
      facing = (facing + (instruction === 'R' ? 1 : 3)) % 4;
      continue;
    }
    const start = at;
    for (let left = instruction; left > 0;) {
      let to = at + steps[facing]!;
      let turned = facing;
      if (cells[to] === VOID) ({ at: to, facing: turned } = wrap(at, facing));
      if (cells[to] === WALL) break;
      at = to;
      facing = turned;
      left--;
      // A straight line never crosses itself, so this is a whole lap, and further laps change nothing.
      if (at === start) left %= instruction - left;
    }
  }
  return { at, facing };
}
