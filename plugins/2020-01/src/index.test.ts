import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an entry is used once, but two may be equal', async () => {
  expect(await solve(Day, '1010\n20\n2000', { part: 1 })).toEqual({ part1: '40000' });
  expect(await solve(Day, '1010\n1010\n505\n505')).toEqual({ part1: '1020100', part2: '257575250' });
});

test('two answers are refused', async () => {
  await expect(solve(Day, '20\n2000\n21\n1999')).rejects.toThrow(/several/);
});
