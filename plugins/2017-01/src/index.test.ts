import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('part 2 refuses a list with no halfway point', async () => {
  await expect(solve(Day, '111', { part: 2 })).rejects.toThrow(/even number/);
});
