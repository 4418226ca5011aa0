import { mistakes } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Working, { reallocate } from './explain.js';

const lastFullest = (banks: number[]): number => banks.lastIndexOf(max(banks));

export default mistakes(Working, [
  {
    name: 'the last bank wins a tie',
    if: 'of the banks that tie for the most blocks, the last is chosen',
    part1: ({ start }, show) => reallocate(start, show, lastFullest).cycles,
    part2: ({ start }, show) => reallocate(start, show, lastFullest).loop,
  },
]);
