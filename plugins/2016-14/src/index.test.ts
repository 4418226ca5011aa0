import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  [1, '39'],
  [2, '92'],
])('key %i is counted in order of its own index, and a triple alone is none', async (keys, part1) => {
  expect(await solve(Day, 'abc', { part: 1, params: { keys } })).toEqual({ part1 });
});
