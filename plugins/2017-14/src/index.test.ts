import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a key is one word', async () => {
  await expect(solve(Day, 'two words')).rejects.toThrow(/words/);
});
