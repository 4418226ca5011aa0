import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a fold need not be in the middle', async () => {
  expect(await solve(Day, '0,0\n3,0\n5,0\n\nfold along x=4', { part: 1 })).toEqual({ part1: '2' });
});

test('a dot on a fold is refused', async () => {
  await expect(solve(Day, '1,2\n\nfold along y=2')).rejects.toThrow(/lies on this fold/);
});
