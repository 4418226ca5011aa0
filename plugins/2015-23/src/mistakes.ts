import { mistakes } from '@adventkit/core';
import Working, { run } from './explain.js';

const isOdd = (value: bigint): boolean => value % 2n === 1n;

export default mistakes(Working, [
  {
    name: 'jump if odd',
    if: 'jio jumps on any odd number, and not only on 1',
    part1: (program, show) => run(program, show, 0n, isOdd),
    part2: (program, show) => run(program, show, 1n, isOdd),
  },
]);
