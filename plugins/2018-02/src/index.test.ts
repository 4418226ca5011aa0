import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('only the place that differs is dropped, not every such letter', async () => {
  expect(await solve(Day, 'abab\nabab\nxyzw\nabaa', { part: 2 })).toEqual({ part2: 'aba' });
});

test('two close pairs are refused', async () => {
  await expect(solve(Day, 'aab\naac\nxyz\nxwz')).rejects.toThrow(/more than one pair/);
});
