// Disk Fragmenter: https://adventofcode.com/2024/day/9
// Runs of blocks move together, and a run's checksum is an arithmetic series. The room that a file leaves is to the
// right of all that still wait, so useful gaps only shrink, and the first to fit each size only moves rightwards.
//
//   0..111....22222     A file with the id 2 on the 5 blocks from 10 adds 2 × (5 × 10 + 0 + 1 + 2 + 3 + 4).
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';

export { generate } from './generate.js';

/** Runs of blocks, from left to right. A file's id is its index. */
interface Runs {
  readonly starts: Int32Array;
  readonly sizes: Int32Array;
}

interface Disk {
  readonly files: Runs;
  readonly gaps: Runs;
}

export default class DiskFragmenter extends Solution<Disk> {
  static parseOnce = true;

  parse(input: Input): Disk {
    const map = input.digits();
    if (map.length % 2 === 0) input.warn('the disk map ends with free space. Was the input cut short?');
    return layOut(map);
  }

  part1(disk: Disk): Integer {
    return compactBlocks(disk);
  }

  part2(disk: Disk): Integer {
    return compactFiles(disk);
  }
}

/** A gap follows each file. The gaps on either side of an empty file are one. */
function layOut(map: number[]): Disk {
  const count = Math.ceil(map.length / 2);
  const runs = (): Runs => ({ starts: new Int32Array(count), sizes: new Int32Array(count) });
  const [files, gaps] = [runs(), runs()];
  for (let id = 0, block = 0, gap = 0; id < count; id++) {
    const size = map[2 * id]!;
    const free = id < count - 1 ? map[2 * id + 1]! : 0;
    files.starts[id] = block;
    files.sizes[id] = size;
    gaps.starts[id] = block + size;
    if (size > 0) gap = id;
    gaps.sizes[gap]! += free;
    block += size + free;
  }
  return { files, gaps };
}

function compactBlocks({ files, gaps }: Disk): Integer {
  let total: Integer = 0;
  for (let id = files.sizes.length - 1, gap = 0, used = 0; id > 0; id--) {
    let left = files.sizes[id]!;
    while (left > 0 && gap < id) {
      const moved = Math.min(left, gaps.sizes[gap]! - used);
      total = add(total, checksum(id, gaps.starts[gap]! + used, moved));
      left -= moved;
      used += moved;
      if (used < gaps.sizes[gap]!) continue;
      gap++;
      used = 0;
    }
    total = add(total, checksum(id, files.starts[id]!, left));
  }
  return total;
}

function compactFiles({ files, gaps }: Disk): Integer {
  const room = gaps.sizes.slice();
  const firstFit = new Int32Array(10);
  let total: Integer = 0;
  for (let id = files.sizes.length - 1; id > 0; id--) {
    const size = files.sizes[id]!;
    let gap = firstFit[size]!;
    while (gap < id && room[gap]! < size) gap++;
    firstFit[size] = gap;

    let start = files.starts[id]!;
    if (gap < id) {
      start = gaps.starts[gap]! + gaps.sizes[gap]! - room[gap]!;
      room[gap]! -= size;
    }
    total = add(total, checksum(id, start, size));
  }
  return total;
}

function checksum(id: number, start: number, size: number): Integer {
  return multiply(id, size * start + ((size * (size - 1)) >> 1));
}
