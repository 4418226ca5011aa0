import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a letter that is absent is not the least common', async () => {
  expect(await solve(Day, 'x\ny\nx')).toEqual({ part1: 'x', part2: 'y' });
});

test('a tie is refused', async () => {
  await expect(solve(Day, 'ab\nac')).rejects.toThrow(/tie/);
});
