// Disk Defragmentation: https://adventofcode.com/2017/day/14
// Each row of the disk is the bits of one knot hash, the highest first. The regions are the grid's own.
import { Solution, word, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { knotHash } from '@adventkit/lib/knot';

export { generate } from './generate.js';

const SIDE = 128;
const FREE = 0;
const USED = 1;

export default class DiskDefragmentation extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    const [key] = input.read`${word}`;
    const disk = FlatGrid.blank(SIDE, SIDE, FREE);
    for (let y = 0; y < SIDE; y++) {
      const hash = knotHash(`${key}-${y}`);
      const row = disk.indexOf(0, y);
      for (let x = 0; x < SIDE; x++) disk.cells[row + x] = (hash[x >> 3]! >> (7 - (x & 7))) & 1;
    }
    return disk;
  }

  part1(disk: FlatGrid): number {
    return disk.count(USED);
  }

  part2(disk: FlatGrid): number {
    return disk.regions(FREE).sizes.length;
  }
}
