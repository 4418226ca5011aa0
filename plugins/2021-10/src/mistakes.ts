import { mistakes } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Working, { completions } from './explain.js';

const middleOf = <T>(scores: T[]): T | undefined => scores[scores.length >> 1];

export default mistakes(Working, [
  {
    name: 'scores sorted as text',
    if: 'the scores are sorted as text, so that 100 comes before 99',
    failsExamples: [1],
    part2: (lines) =>
      middleOf(
        sortBy(
          completions(lines).map(({ score }) => score),
          String,
        ),
      ),
  },
  {
    name: 'scores of 32 bits',
    if: "each line's score is kept in a signed 32-bit integer, which overflows before the scores are sorted",
    part2: (lines) => middleOf(sortBy(completions(lines).map(({ score }) => BigInt.asIntN(32, score)))),
  },
]);
