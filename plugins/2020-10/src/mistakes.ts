import { mistakes } from '@adventkit/core';
import Working, { arrangements } from './explain.js';
import Day from './index.js';

export default mistakes(Working, [
  {
    name: 'no outlet',
    if: 'the chain starts at the lowest adapter, and not at the outlet of 0 jolts',
    failsExamples: [1],
    part1: (chain) => new Day().part1(chain.slice(1)),
    part2: (chain, show) => arrangements(chain.slice(1), show),
  },
  {
    name: 'no device',
    if: 'the last 3 jolts, up to the device, are not counted',
    failsExamples: [1],
    part1: (chain) => new Day().part1(chain.slice(0, -1)),
  },
]);
