import { mistakes, type DataOf } from '@adventkit/core';
import { rewritten } from './explain.js';
import Day from './index.js';

/** Counts the messages that match when rules 0, 8 and 11 are these. */
const matchingBy = (bodies: Record<number, number[][]>) => (transmission: DataOf<typeof Day>) =>
  new Day().part1(rewritten(transmission, bodies));

export default mistakes(Day, [
  {
    name: 'any number of 31s',
    if: 'a message may be any number of 42s and then any number of 31s',
    failsExamples: [2],
    part2: matchingBy({ 8: [[42], [42, 8]], 11: [[31], [31, 11]] }),
  },
  {
    name: 'as many 31s as 42s',
    if: 'a message may have as many 31s as 42s, which leaves nothing for rule 8',
    failsExamples: [2],
    part2: matchingBy({
      0: [[11], [8, 11]],
      8: [[42], [42, 8]],
      11: [
        [42, 31],
        [42, 11, 31],
      ],
    }),
  },
]);
