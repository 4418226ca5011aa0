import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['{<a!>}', /never ends/],
  ['{{}', /still open/],
  ['{}}', /to end/],
])('%s is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
