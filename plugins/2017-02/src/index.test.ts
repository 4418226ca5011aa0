import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each(['3 5 7', '2 4 8'])('part 2 refuses the row %s', async (text) => {
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow(/one pair/);
});
