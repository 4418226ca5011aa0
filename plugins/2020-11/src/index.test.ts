import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a room that never settles is refused', async () => {
  await expect(solve(Day, '.LL.\nLLLL\nLLLL\n.LL.')).rejects.toThrow(/for ever/);
});
