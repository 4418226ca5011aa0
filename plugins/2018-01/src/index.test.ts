import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('changes that never repeat a frequency are refused', async () => {
  await expect(solve(Day, '+1\n+1')).rejects.toThrow(/ever reached twice/);
});
