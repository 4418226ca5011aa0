import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('two aunts who fit are refused', async () => {
  await expect(solve(Day, 'Sue 1: cars: 2\nSue 2: akitas: 0')).rejects.toThrow(/found 2/);
});
