import { mistakes } from '@adventkit/core';
import { remainderTheorem } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the offset as the remainder',
    if: "the time's remainder by each id is the bus's offset, so the buses leave before the time and not after it",
    failsExamples: [1],
    part2: ({ buses }) =>
      remainderTheorem(buses.map(({ id, offset }) => ({ remainder: offset % id, modulus: id })))?.remainder,
  },
]);
