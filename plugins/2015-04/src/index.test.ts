import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the number is never 0', async () => {
  expect(await solve(Day, 'key', { part: 1, params: { zeros: 0 } })).toEqual({ part1: '1' });
});

test.each([
  [2, 2],
  [1, 2],
  [3, 2],
])('part 2 is the same after a part 1 of %i zeros, with %i of its own', async (zeros, moreZeros) => {
  expect((await solve(Day, 'sled', { params: { zeros, moreZeros } })).part2).toBe('136');
});
