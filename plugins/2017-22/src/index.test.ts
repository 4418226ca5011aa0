import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a map needs a middle', async () => {
  await expect(solve(Day, '..#\n#..')).rejects.toThrow(/no middle/);
});
