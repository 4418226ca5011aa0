import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the start counts, and so does a place at the limit', async () => {
  expect(await solve(Day, '10', { part: 2, params: { steps: 2 } })).toEqual({ part2: '5' });
});

test('a target in a wall is refused', async () => {
  await expect(solve(Day, '10', { params: { x: 1, y: 0 } })).rejects.toThrow(/no path/);
});
