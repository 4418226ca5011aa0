import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the basement may never be reached', async () => {
  await expect(solve(Day, '()')).rejects.toThrow(/never enters/);
});
