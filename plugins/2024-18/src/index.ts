// RAM Run: https://adventofcode.com/2024/day/18
// Part 2 runs time backwards. With every byte down, flood from the start. Then lift the bytes, last first, and flood
// on from each that the water touches. The byte that lets it reach the exit is the one that cut it off.
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { FlatGrid, UNREACHED } from '@adventkit/lib/grid';

export { generate } from './generate.js';

/** `bytes` are positions, in the order in which they fall. */
interface Memory {
  readonly space: FlatGrid;
  readonly bytes: number[];
  readonly start: number;
  readonly exit: number;
}

const params = { size: 71, fallen: 1024 };
type Params = typeof params;

const [SAFE, CORRUPT, FLOODED] = [0, 1, 2];

export default class RamRun extends Solution<Memory, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { size }: Params): Memory {
    const space = FlatGrid.blank(size, size, SAFE);
    const bytes = input.each`${natural},${natural}`.map(([x, y], i) =>
      space.has(x, y)
        ? space.indexOf(x, y)
        : input.record(i).fail('this is outside the memory. Check "size"'),
    );
    return { space, bytes, start: space.indexOf(0, 0), exit: space.indexOf(size - 1, size - 1) };
  }

  part1({ space, bytes, start, exit }: Memory, { fallen }: Params): number {
    if (bytes.length < fallen)
      refuse(`expected ${fallen} bytes or more, found ${bytes.length}. Check "fallen"`);
    const grid = space.copy();
    for (const at of bytes.slice(0, fallen)) grid.cells[at] = CORRUPT;
    const steps = grid.cells[start] === SAFE ? grid.distances(start, CORRUPT)[exit]! : UNREACHED;
    return steps === UNREACHED ? refuse(`no path leads to the exit after ${fallen} bytes`) : steps;
  }

  part2(memory: Memory): string {
    const { space } = memory;
    const at = firstBlocker(memory) ?? refuse('these bytes never cut off the exit. Was the input cut short?');
    return `${space.x(at)},${space.y(at)}`;
  }
}

function firstBlocker({ space, bytes, start, exit }: Memory): number | undefined {
  const { cells, steps } = space.copy();
  const flood = (from: number): void => {
    for (const stack = [from]; stack.length > 0;) {
      const at = stack.pop()!;
      cells[at] = FLOODED;
      for (const step of steps) if (cells[at + step] === SAFE) stack.push(at + step);
    }
  };

  // Only the first byte on a position changes anything.
  const blockers: number[] = [];
  for (const at of bytes) {
    if (cells[at] === SAFE) blockers.push(at);
    cells[at] = CORRUPT;
  }
  if (cells[start] === SAFE) flood(start);
  let lifted: number | undefined;
  while (cells[exit] !== FLOODED) {
    const at = (lifted = blockers.pop()!);
    cells[at] = SAFE;
    if (at === start || steps.some((step) => cells[at + step] === FLOODED)) flood(at);
  }
  return lifted;
}
