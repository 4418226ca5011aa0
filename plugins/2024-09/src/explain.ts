import { working, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib';
import Day from './index.js';

export const FREE = -1;

/** The file id in each block. */
export function blocksOf(map: number[]): number[] {
  return map.flatMap((length, index) => times(length, () => (index % 2 === 0 ? index / 2 : FREE)));
}

export function moveBlocks(disk: number[]): number[] {
  for (let left = 0, right = disk.length - 1; left < right;) {
    if (disk[left] !== FREE) left++;
    else if (disk[right] === FREE) right--;
    else [disk[left], disk[right]] = [disk[right]!, FREE];
  }
  return disk;
}

export function checksum(disk: number[]): Integer {
  return exactSum(disk, (id, position) => (id === FREE ? 0 : id * position));
}

function written(disk: number[]): string {
  return disk.map((id) => (id === FREE ? '.' : id > 9 ? `[${id}]` : id)).join('');
}

export default working(Day, {
  parse: (input) => input.digits(),
  part1(map, show) {
    const disk = blocksOf(map);
    show.row({ when: 'before', blocks: written(disk) });
    show.row({ when: 'after', blocks: written(moveBlocks(disk)) });
    return checksum(disk);
  },
  part2(map, show) {
    show.limit(map.length, 3000, 'digits');
    const disk = blocksOf(map);
    for (let id = Math.floor((map.length - 1) / 2); id > 0; id--) {
      const [from, length] = [disk.indexOf(id), map[2 * id]!];
      const to = disk.findIndex(
        (block, at) =>
          block === FREE && at < from && disk.slice(at, at + length).every((other) => other === FREE),
      );
      if (to >= 0) disk.fill(FREE, from, from + length).fill(id, to, to + length);
      if (length > 0) show.row({ file: id, length, from, to: to < 0 ? 'stays' : to, blocks: written(disk) });
    }
    return checksum(disk);
  },
});
