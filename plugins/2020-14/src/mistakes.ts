import { mistakes } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Working, { masked } from './explain.js';

export default mistakes(Working, [
  {
    name: 'masks of 32 bits',
    if: 'the mask is applied with signed 32-bit operators, which lose its top four bits',
    part1: (writes) =>
      exactSum(new Map(writes.map((write) => [write.address, BigInt.asIntN(32, masked(write))])).values()),
  },
]);
