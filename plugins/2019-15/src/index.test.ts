import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['3,9,104,0,1105,1,0', /finds 0/],
  ['3,9,104,7,1105,1,0', /expected a status/],
])('%s is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
