import { mistakes } from '@adventkit/core';
import { digitsOf, exactSum, range, sum } from '@adventkit/lib';
import Working, { blocksOf, checksum, FREE, moveBlocks } from './explain.js';
import Day from './index.js';

export default [
  ...mistakes(Working, [
    {
      name: 'an id is its digits',
      if: 'the disk is a string, in which an id of 10 or more takes a block for each of its digits',
      part1: (map) => checksum(moveBlocks(blocksOf(map).flatMap((id) => (id > 9 ? digitsOf(id) : id)))),
    },
    {
      name: 'only the last digit of an id',
      if: 'a block holds one digit, so that the ids start again from 0 after 9',
      part1: (map) => checksum(moveBlocks(blocksOf(map).map((id) => (id === FREE ? id : id % 10)))),
    },
  ]),
  ...mistakes(Day, [
    {
      name: 'a file that moves to the right',
      if: 'a file moves to the first gap that fits it, even when that gap is to its right',
      part2: ({ files, gaps }) =>
        exactSum(range(files.sizes.length).reverse(), (id) => {
          const length = files.sizes[id]!;
          const gap = gaps.sizes.findIndex((room) => room >= length);
          const start = gap < 0 ? files.starts[id]! : gaps.starts[gap]!;
          if (gap >= 0) [gaps.starts[gap], gaps.sizes[gap]] = [start + length, gaps.sizes[gap]! - length];
          return id * sum(range(start, start + length));
        }),
    },
  ]),
];
