import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('part 1 refuses a length that is longer than the ring', async () => {
  await expect(solve(Day, '3,257', { part: 1 })).rejects.toThrow(/0 to 256/);
});
