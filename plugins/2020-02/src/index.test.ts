import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a password that is cut short gets a warning', async () => {
  expect((await solve(Day, '1-3 a: abc\n1-9 a: abc')).warnings).toEqual([expect.stringContaining('line 2')]);
});
