import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('a column on which the rest agree drops nothing', async () => {
  expect(await solve(Day, '010\n011\n100\n101\n111', { part: 2 })).toEqual({ part2: '10' });
});

test('part 1 refuses a tied column', async () => {
  await expect(solve(Day, '10\n11', { part: 1 })).rejects.toThrow(/as many ones as zeros/);
});

test('in a cut input, each step toward a rating needs both bits', () => {
  expect(['00\n01\n10\n11', '00\n01'].map(allowsCut)).toEqual([true, false]);
});
