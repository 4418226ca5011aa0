// Mode Maze: https://adventofcode.com/2018/day/22
// A* over regions and tools. Tools are numbered so that a region's type is the one that it forbids. The cave has no
// edge, but a way that strays n regions past the target takes 2n minutes more than a straight one, so any known way
// gives a margin that the best one cannot leave.
//
//   number   region   the tool that it forbids
//   0        rocky    neither
//   1        wet      torch
//   2        narrow   climbing gear
//
// The three numbers add up to 3, so the one tool to switch to is 3 - tool - type.
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { FlatGrid, OUTSIDE } from '@adventkit/lib/grid';
import { dijkstra } from '@adventkit/lib/search';

export { generate } from './generate.js';

interface Scan {
  readonly depth: number;
  readonly x: number;
  readonly y: number;
}

const EROSION = 20_183;
const [ROCKY, WET, NARROW] = [0, 1, 2];
const TORCH = WET;
const SWITCH = 7;
const MOST_REGIONS = 50_000_000;

export default class ModeMaze extends Solution<Scan> {
  static parseOnce = true;

  parse(input: Input): Scan {
    const [depth, x, y] = input.read`depth: ${natural}\ntarget: ${natural},${natural}`;
    return { depth: depth % EROSION, x, y };
  }

  part1(scan: Scan): number {
    const cave = caveOf(scan, 0);
    return cave.count(WET) + 2 * cave.count(NARROW);
  }

  part2(scan: Scan): number {
    if (scan.depth % 3 !== ROCKY) refuse('at this depth the mouth and the target are not rocky');
    // Any two regions share a tool, so there is a way with no margin at all.
    const direct = fewestMinutes(scan, 0);
    return fewestMinutes(scan, (direct - scan.x - scan.y) >> 1);
  }
}

/** The type of each region, up to a margin past the target. */
function caveOf({ depth, x: targetX, y: targetY }: Scan, margin: number): FlatGrid {
  const [width, height] = [targetX + margin + 1, targetY + margin + 1];
  if (width * height > MOST_REGIONS) refuse('this target is too far away to map the cave', { record: 1 });
  const cave = FlatGrid.blank(width, height);
  const { cells } = cave;
  const levels = Int32Array.from({ length: width }, (_, x) => (x * 16_807 + depth) % EROSION);
  for (let y = 0; y < height; y++) {
    const start = cave.indexOf(0, y);
    levels[0] = (y * 48_271 + depth) % EROSION;
    for (let x = 0; x < width; x++) {
      if (x === targetX && y === targetY) levels[x] = depth;
      else if (x > 0 && y > 0) levels[x] = ((Math.imul(levels[x]!, levels[x - 1]!) + depth) | 0) % EROSION;
      cells[start + x] = levels[x]! % 3;
    }
  }
  return cave;
}

/** A state is `4 * position + tool`. */
function fewestMinutes(scan: Scan, margin: number): number {
  const cave = caveOf(scan, margin);
  const { cells, steps } = cave;
  const goal = 4 * cave.indexOf(scan.x, scan.y) + TORCH;
  return dijkstra({
    starts: [4 * cave.indexOf(0, 0) + TORCH],
    size: 4 * cells.length,
    isGoal: (state) => state === goal,
    estimate: (state) =>
      Math.abs(cave.x(state >> 2) - scan.x) +
      Math.abs(cave.y(state >> 2) - scan.y) +
      ((state & 3) === TORCH ? 0 : SWITCH),
    next: (state, reach) => {
      const at = state >> 2;
      const tool = state & 3;
      reach(4 * at + 3 - tool - cells[at]!, SWITCH);
      for (const step of steps)
        if (cells[at + step] !== tool && cells[at + step] !== OUTSIDE) reach(state + 4 * step, 1);
    },
  }).cost!;
}
