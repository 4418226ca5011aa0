import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['3,0,3,0,99', /without an output/],
  ['3,0,3,0,3,0,99', /second signal/],
])('%s is refused', async (text, message) => {
  for (const part of [1, 2]) await expect(solve(Day, text, { part })).rejects.toThrow(message);
});
