// Code Chronicle: https://adventofcode.com/2024/day/25
// A year's last day has one part, so the class has no part2. A lock and a key fit if no column is overfull.
import { Solution, type Input } from '@adventkit/core';
import { Grid } from '@adventkit/grid';

type Schematic = { isLock: boolean; heights: number[] };

const WIDTH = 5;
const HEIGHT = 7;

export default class CodeChronicle extends Solution<Schematic[]> {
  parse(input: Input): Schematic[] {
    return input.blocks().map(readSchematic);
  }

  part1(schematics: Schematic[]): number {
    const keys = schematics.filter(({ isLock }) => !isLock);
    const fitting = (lock: Schematic): number =>
      keys.filter((key) => key.heights.every((height, x) => height + lock.heights[x]! <= HEIGHT)).length;
    return schematics.reduce((sum, schematic) => sum + (schematic.isLock ? fitting(schematic) : 0), 0);
  }
}

function readSchematic(block: Input): Schematic {
  const grid = new Grid(block, '#.');
  if (grid.width !== WIDTH || grid.height !== HEIGHT) block.fail(`expected ${HEIGHT} rows of ${WIDTH} cells`);
  const isLock = grid.at({ x: 0, y: 0 }) === '#';
  const heights = Array.from({ length: WIDTH }, (_, x) => {
    const column = Array.from({ length: HEIGHT }, (_, y) => grid.at({ x, y })).join('');
    if (!(isLock ? /^#+\.+$/ : /^\.+#+$/).test(column))
      block.trim().slice(x).fail('this column is not one solid pin');
    return column.replaceAll('.', '').length;
  });
  return { isLock, heights };
}
