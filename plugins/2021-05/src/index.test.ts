import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a point counts once, however many lines cover it', async () => {
  expect(await solve(Day, '5000,1 -> 5002,1\n'.repeat(300))).toEqual({ part1: '3', part2: '3' });
});

test('diagonals that cross between points do not overlap', async () => {
  expect(await solve(Day, '0,0 -> 1,1\n1,0 -> 0,1')).toEqual({ part1: '0', part2: '0' });
});

test('another slope is refused', async () => {
  await expect(solve(Day, '0,0 -> 2,1')).rejects.toThrow(/45 degrees/);
});
