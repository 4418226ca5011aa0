import type { Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

export interface Trail {
  readonly from: number;
  readonly to: number;
  readonly length: number;
  /** Whether it leaves every slope the way that the slope points. */
  readonly isDownhill: boolean;
}

/** Junctions are numbered breadth first, from 0 for the start. */
export interface Park {
  readonly map: FlatGrid;
  /** The goal's position. */
  readonly exit: number;
  /** The goal's number. */
  readonly goal: number;
  /** The trails from each junction. Those to dead ends are left out. */
  readonly trails: Trail[][];
}

const [FOREST, PATH] = [code('#'), code('.')];
const SLOPES = [...'^>v<'].map(code);

export function readPark(input: Input): Park {
  const map = FlatGrid.read(input, '.#^>v<', { border: '#' });
  const { cells, steps } = map;
  const [entrance, exit] = [gapIn(map, 0), gapIn(map, map.height - 1)];
  if (entrance === exit) map.fail(exit, 'expected more than one row. Was the input cut short?');

  const ids = new Map([[entrance, 0]]);
  const trails: Trail[][] = [];
  for (const [junction, from] of ids) {
    trails.push([]);
    for (let first = 0; first < 4; first++) {
      if (cells[junction + steps[first]!] === FOREST) continue;
      let [at, facing, length, isDownhill] = [junction, first, 0, true];
      let ways: number;
      do {
        isDownhill &&= cells[at] === PATH || cells[at] === SLOPES[facing];
        at += steps[facing]!;
        length++;
        ways = 0;
        for (let turn = 0, back = facing ^ 2; turn < 4; turn++) {
          if (turn === back || cells[at + steps[turn]!] === FOREST) continue;
          ways++;
          facing = turn;
        }
      } while (ways === 1 && at !== entrance && at !== exit);
      if (ways === 0 && at !== entrance && at !== exit) continue;
      if (!ids.has(at)) ids.set(at, ids.size);
      trails[from]!.push({ from, to: ids.get(at)!, length, isDownhill });
    }
  }
  return { map, exit, trails, goal: ids.get(exit) ?? map.fail(exit, 'no path leads to here') };
}

function gapIn(map: FlatGrid, y: number): number {
  const first = map.indexOf(0, y);
  const row = map.cells.subarray(first, first + map.width);
  const x = row.indexOf(PATH);
  if (x < 0 || x !== row.lastIndexOf(PATH)) map.fail(first, 'expected exactly one path tile in this row');
  return first + x;
}
