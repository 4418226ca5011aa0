import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('ids sort as numbers, not as text', async () => {
  expect(await solve(Day, '10 2\n9 30')).toEqual({ part1: '27', part2: '0' });
});

test('the similarity is exact past 2^53', async () => {
  const { part2 } = await solve(Day, '9007199254740991 9007199254740991\n'.repeat(3));
  expect(part2).toBe(String(9n * 9007199254740991n));
});
