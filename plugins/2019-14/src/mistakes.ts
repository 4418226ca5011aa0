import { mistakes } from '@adventkit/core';
import Working, { oreFor } from './explain.js';

export default mistakes(Working, [
  {
    name: 'leftovers thrown away',
    if: 'what a reaction makes beyond the need is not kept for later',
    failsExamples: [1],
    part1: (reactions, show) => oreFor(1, reactions, show, false),
  },
  {
    name: 'each fuel costs the same',
    if: "the ore is divided by part 1's answer, though the leftovers of one fuel help with the next",
    failsExamples: [1],
    part2: (reactions, show, { ore }) => BigInt(ore) / oreFor(1, reactions, show),
  },
]);
